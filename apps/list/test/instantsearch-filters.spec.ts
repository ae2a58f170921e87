import { call } from '@huojia/testkit/api';
import { range } from 'es-toolkit';
import { stock, useList } from './list-service';

useList();

const ODD_NAME = '长/宽 (cm)? 100%';
let ids;
let onShelf;

beforeAll(async () => {
  const row = (brand, price, size, more) => ({
    title: '画框',
    brand,
    price,
    [`attr:${ODD_NAME}`]: size,
    ...more,
  });
  const shelf = await stock([
    row('墨石', 10, '30/20'),
    row('墨石', 20, '30/20', { stock: 0 }),
    row('松烟', 30, '40/30'),
    row('松烟', 40, '50/40'),
  ]);
  ids = shelf.ids;
  onShelf = { facetFilters: [`categories.lvl0:${shelf.name}`] };
});

const sendQuery = (params) =>
  call('/1/indexes/*/queries', { requests: [{ indexName: 'goods_price_asc', ...onShelf, ...params }] });
const prices = ({ hits }) => hits.map(({ price }) => price);
async function pricesFor(params) {
  const { message, results } = await sendQuery(params);
  return message ?? prices(results[0]);
}

it('finds and leaves out goods by objectID', async () => {
  const [first, second] = ids;
  expect(await pricesFor({ filters: `objectID:${first}` })).toEqual([10]);
  expect(await pricesFor({ filters: `objectID:"${first}" OR objectID:${second} OR objectID:x` })).toEqual([
    10, 20,
  ]);
  expect(await pricesFor({ filters: `NOT objectID:${first}` })).toEqual([20, 30, 40]);
  expect(await pricesFor({ facetFilters: [...onShelf.facetFilters, `objectID:-${second}`] })).toEqual([
    10, 30, 40,
  ]);
});

it.each([
  ['((brand:墨石 AND price > 10) OR (brand:松烟 AND price > 30))', [20, 40]],
  ['NOT (brand:墨石 OR (price >= 30 AND NOT price = 40))', [40]],
  ['inStock=0', [20]],
  ['inStock:True AND "price" < 30', [10]],
])('filters by %s', async (filters, expected) => {
  expect(await pricesFor({ filters })).toEqual(expected);
});

it('takes brackets ten deep, and names the limit past that', async () => {
  const nested = (depth) =>
    range(depth).reduce(
      (inner, n) => (n % 2 ? `price > 0 AND (${inner})` : `price < 0 OR (${inner})`),
      'price = 30',
    );
  expect(await pricesFor({ filters: nested(10), query: '画框', facets: ['*'] })).toEqual([30]);
  expect(await pricesFor({ filters: nested(11) })).toBe(
    'requests[0].filters: may nest brackets at most 10 deep',
  );
});

it.each([
  [{ filters: 'NOT tmName:墨石' }, 'tmName is not one of objectID, brand'],
  [{ filters: 'brand:"墨石' }, 'must have a condition'],
  [{ facetFilters: ['brand:墨石<score=2>'] }, 'cannot have a <score>'],
  [{ facets: [`attrs.${'\u0001'.repeat(190)}`] }, 'has too many control characters'],
  [{ type: 'facet', facet: 'colour' }, 'facet: must be brand'],
])('rejects a filter or facet that it would otherwise ignore or fail on (%#)', async (params, message) => {
  expect(await sendQuery(params)).toMatchObject({ status: 400, message: expect.stringContaining(message) });
});

it("serves version 4's facet search, whose parameters are flat", async () => {
  const body = { ...onShelf, facetQuery: 'songy', maxFacetHits: 10 };
  expect(await call('/1/indexes/goods/facets/brand/query', body)).toMatchObject({
    facetHits: [{ value: '松烟', highlighted: '<em>松烟</em>', count: 2 }],
  });
});
