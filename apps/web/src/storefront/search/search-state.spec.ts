import { SearchParam } from '@huojia/contracts';
import fc from 'fast-check';
import { parsePrice, parseSearchState, searchLink, toSearchRequest } from './search-state';

/** Serialises a state to a query string and parses it again, as when a link is shared. */
function roundTrip(state) {
  const pairs = Object.entries(searchLink(state).query).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, String(value)]),
  );
  return parse(new URLSearchParams(pairs).toString());
}

function parse(queryString) {
  const params = new URLSearchParams(queryString);
  return parseSearchState(Object.fromEntries([...params.keys()].map((name) => [name, params.getAll(name)])));
}

const id = fc.integer({ min: 1, max: 1e9 });
const words = fc
  .string({ unit: fc.constantFrom(...'a9 :&=#%+|<手机😀'), minLength: 1 })
  .filter((text) => text === text.trim());
const price = (min, max) =>
  fc.option(
    fc.integer({ min, max }).map((cents) => cents / 100),
    { nil: undefined },
  );
const states = fc
  .record({
    keyword: fc.oneof(words, fc.constant('')),
    literal: fc.boolean(),
    category: fc.option(fc.record({ level: fc.constantFrom(1, 2, 3), id }), { nil: undefined }),
    subcategories: fc.uniqueArray(id),
    brands: fc.uniqueArray(id),
    attributes: fc.uniqueArray(fc.record({ id, value: words }), { selector: JSON.stringify }),
    priceMin: price(0, 1e6),
    priceMax: price(1e6, 1e11),
    inStock: fc.boolean(),
    sort: fc.constantFrom('best', 'sales', 'newest', 'hot', 'reviews', 'price-asc', 'price-desc'),
    page: fc.integer({ min: 1, max: 500 }),
  })
  .map((state) => (state.category?.level === 3 ? { ...state, subcategories: [] } : state))
  .map((state) => ({ ...state, literal: state.literal && state.keyword !== '' }));

it('restores any state from its URL', () => {
  fc.assert(
    fc.property(states, (state) => expect(roundTrip(state)).toEqual(state)),
    { seed: 4, numRuns: 300 },
  );
});

it('sends the selected attribute values, even those that contain colons', () => {
  fc.assert(
    fc.property(id, words, (attrId, value) => {
      const request = toSearchRequest(roundTrip({ attributes: [{ id: attrId, value }] }));
      expect(SearchParam.parse(request).attributes).toEqual([{ id: attrId, label: '', values: [value] }]);
    }),
    { seed: 4 },
  );
});

it('turns any hand-edited URL into a request that the search API accepts', () => {
  const junk = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.double().map(String),
    fc.bigInt().map(String),
    fc.tuple(fc.nat(60), fc.string()).map((parts) => parts.join(':')),
    fc.constantFrom(null, '0', '1: ', 'constructor', '长'.repeat(2000), `1:${'长'.repeat(2000)}`),
  );
  const names = fc.constantFrom(
    'q',
    'literal',
    'c1',
    'c2',
    'c3',
    'sub',
    'brand',
    'attr',
    'min',
    'max',
    'stock',
    'sort',
    'page',
  );
  fc.assert(
    fc.property(fc.dictionary(names, fc.oneof(junk, fc.array(junk))), (query) => {
      const { pageNo, pageSize } = SearchParam.parse(toSearchRequest(parseSearchState(query)));
      expect(pageNo * pageSize).toBeLessThanOrEqual(10_000);
    }),
    { seed: 4, numRuns: 500 },
  );
});

it('caps selections at the limits of the search API', () => {
  const many = Array.from({ length: 200 }, (_, n) => `brand=${n + 1}&attr=${(n % 40) + 1}:v${n}`).join('&');
  const { brands, attributes } = SearchParam.parse(toSearchRequest(parse(many)));
  expect(brands).toHaveLength(100);
  expect(attributes).toHaveLength(30);
});

it('drops `literal` together with the keyword', () => {
  expect(searchLink({ ...parse('q=手机&literal=1'), keyword: '' }).query.literal).toBeUndefined();
  expect(parse('literal=1').literal).toBe(false);
});

it('keeps the deepest category and puts a reversed price range in order', () => {
  expect(parse('c1=1&c2=7&c3=x&min=90&max=5')).toMatchObject({
    category: { level: 2, id: 7 },
    priceMin: 5,
    priceMax: 90,
  });
});

it.each([
  ['１２。５', 12.5],
  ['￥1,299', 1299],
  ['0', 0],
  ['-3', undefined],
  ['1e3', undefined],
  ['', undefined],
])('parses the price %j as %s', (text, expected) => expect(parsePrice(text)).toBe(expected));
