import { SearchParam } from '@huojia/contracts';
import fc from 'fast-check';
import { parseSearchState, searchLink, sortOfOrder, toSearchRequest } from './search-state';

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
const ranges = fc
  .record({
    id: fc.integer({ min: 1, max: 20 }),
    min: price(-1e6, 1e6),
    max: price(1e6, 1e9),
    unit: fc.constantFrom('', 'GB', '英寸', 'a:b~'),
  })
  .filter(({ min, max }) => (min ?? max) !== undefined);
const states = fc
  .record({
    keyword: fc.oneof(words, fc.constant('')),
    literal: fc.boolean(),
    category: fc.option(fc.record({ level: fc.constantFrom(1, 2, 3), id }), { nil: undefined }),
    subcategories: fc.uniqueArray(id),
    brands: fc.uniqueArray(id),
    attributes: fc.uniqueArray(fc.record({ id, value: words }), { selector: JSON.stringify }),
    ranges: fc.uniqueArray(ranges, { selector: (range) => range.id }),
    tags: fc.uniqueArray(words),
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
    fc
      .tuple(fc.nat(60), fc.double(), fc.integer(), fc.string({ maxLength: 40, size: 'max' }))
      .map(([attrId, min, max, unit]) => `${attrId}:${min}~${max}:${unit}`),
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
    'tag',
    'attr',
    'range',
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
  const many = Array.from(
    { length: 200 },
    (_, n) => `brand=${n + 1}&tag=t${n}&attr=${(n % 40) + 1}:v${n}&range=${n + 100}:1~`,
  ).join('&');
  const { brands, tags, attributes } = SearchParam.parse(toSearchRequest(parse(many)));
  expect(brands).toHaveLength(100);
  expect(tags).toHaveLength(100);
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

it('sends a range with its unit, puts its bounds in order, and ignores one with no bound', () => {
  const { attributes } = SearchParam.parse(toSearchRequest(parse('range=7:16~4:GB&range=8:~0&range=9:x~')));
  expect(attributes.map(({ id, range }) => [id, range])).toEqual([
    [7, { min: 4, max: 16, unit: 'GB' }],
    [8, { max: 0 }],
  ]);
});

it('leaves a collection in its own order until the shopper picks one, even the best match', () => {
  const state = parseSearchState({}, '双11');
  expect(SearchParam.parse(toSearchRequest(state))).toMatchObject({
    collection: '双11',
    usesCollectionOrder: true,
  });

  const { path, query } = searchLink({ ...state, sort: 'best' });
  expect([path, query.sort]).toEqual(['/collections/%E5%8F%8C11', 'best']);
  expect(toSearchRequest(parseSearchState({ sort: 'best' }, '双11'))).toMatchObject({ order: '1:desc' });
  expect(['2:asc', '3:asc'].map(sortOfOrder)).toEqual(['price-asc', undefined]);
});
