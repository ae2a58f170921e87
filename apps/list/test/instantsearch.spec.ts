import { asStaff, call, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { uniqueName } from '@huojia/testkit/stock';
import { stock, useList } from './list-service';

useList();

const HOSTILE = '水壶 <script>alert(1)</script><img src=x onerror=alert(2)>';
let shelf;
let filters;

beforeAll(async () => {
  const row = (title, brand, category, litres, price, more) => ({
    title,
    brand,
    category,
    price,
    'attr:容量(升)': litres,
    ...more,
  });
  shelf = await stock([
    row('电热 水壶 白', '青石', '厨房 > 电器', '1', 10, { product: 'kettle' }),
    row('电热 水壶 黑', '青石', '厨房 > 电器', '2', 19.99, { product: 'kettle' }),
    row('玻璃 水壶', '青石', '厨房 > 器皿', '1', 30),
    row('陶瓷 水壶', '青石', '厨房 > 器皿', '2', 40, { stock: 0 }),
    row('行军 水壶', '远山', '户外 > 器皿', '1', 50),
    row('折叠 水壶', '远山', '户外 > 器皿', '1', 60),
    row('折叠 水桶', '远山', '户外 > 器皿', '10', 70),
    row('保温 饭盒', '白露', '厨房 > 器皿', '1', 80),
    row('保温 水壶', '白露', '厨房 > 器皿', '2', 90),
    row(HOSTILE, '孤舟', '户外 > 装备', '-1', 100),
  ]);
  filters = `categories.lvl0:${shelf.name}`;
});

describe('the protocol', () => {
  const post = (...requests) => call('/1/indexes/*/queries', { requests }, { 'content-type': 'text/plain' });
  const sendQuery = async (params) =>
    (await post({ indexName: 'goods_price_asc', filters, ...params })).results[0];
  const prices = ({ hits }) => hits.map(({ price }) => price);

  it('takes parameters flat, nested or as a query string, and responds in order', async () => {
    const params = {
      filters,
      facetFilters: [['brand:青石', 'brand:白露'], 'attrs.容量(升):-1'],
      numericFilters: ['price>19.99'],
    };
    const asText = Object.entries(params).map(([name, value]) => [
      name,
      Array.isArray(value) ? JSON.stringify(value) : value,
    ]);

    const { results } = await post(
      { indexName: 'goods_price_asc', ...params },
      { indexName: 'goods_price_desc', params },
      { indexName: 'goods_price_asc', params: `${new URLSearchParams(asText)}&hitsPerPage=1&page=1` },
    );

    expect(results.map(prices)).toEqual([[40, 90], [90, 40], [90]]);
    expect(results[2]).toMatchObject({ nbHits: 2, nbPages: 2, page: 1, hitsPerPage: 1 });
  });

  it('gives every facet for *, and counts products when distinct', async () => {
    const { facets, facets_stats, nbHits } = await sendQuery({
      facets: '*',
      distinct: true,
      maxValuesPerFacet: 2,
    });

    expect(nbHits).toBe(9);
    expect(facets).toMatchObject({
      'attrs.容量(升)': { 1: 5, 2: 3 },
      inStock: { true: 8, false: 1 },
      price: {},
    });
    expect(Object.values(facets.brand)).toEqual([3, 3]);
    expect(facets['categories.lvl1']).toEqual({ [`${shelf.name} > 厨房`]: 5, [`${shelf.name} > 户外`]: 4 });
    expect(facets_stats.price).toMatchObject({ min: 10, max: 100 });
  });

  it('compares a price with a bound between two cents', async () => {
    expect(prices(await sendQuery({ numericFilters: ['price>19.985', 'price<19.995'] }))).toEqual([19.99]);
  });

  it('falls back to related goods, says so, and ends with an empty page', async () => {
    expect(await sendQuery({ query: '双层保温饭盒', hitsPerPage: 1 })).toMatchObject({
      match: 'related',
      hits: [{ price: 80 }],
    });
    expect(await sendQuery({ page: 9999 })).toMatchObject({ hits: [], nbHits: 10 });
  });

  it("counts where the typing paused, and not the client's extra requests", async () => {
    const keyword = uniqueName();
    const typing = [keyword.slice(0, -2), keyword.slice(0, -1), keyword].map((query) => ({ query }));
    const requests = [
      ...typing,
      { query: keyword, analytics: false },
      { query: keyword, type: 'facet', facet: 'brand' },
    ];
    for (const request of requests) await sendQuery({ ...request, filters: '', userToken: keyword });

    // Searches are saved in order, so once this one is in the report, all the earlier ones are.
    const last = uniqueName();
    await sendQuery({ query: last, filters: '', userToken: last });
    const from = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
    const topQueries = async () =>
      (await dataOf(asStaff(`/admin/list/analytics?from=${from}&limit=1000`))).topQueries;
    await eventually(async () => expect((await topQueries()).map(({ query }) => query)).toContain(last));

    expect((await topQueries()).filter(({ query }) => keyword.startsWith(query))).toMatchObject([
      { query: keyword, searches: 1, misses: 1 },
    ]);
  });

  it('takes 50 requests, and rejects more with an HTTP error', async () => {
    const requests = (length) =>
      Array.from({ length }, () => ({ indexName: 'goods', filters, hitsPerPage: 1 }));
    expect((await post(...requests(50))).results).toHaveLength(50);
    expect(await post(...requests(51))).toMatchObject({
      status: 400,
      message: 'requests: must have at most 50 elements',
    });
  });

  it.each([
    [{ indexName: 'products' }, 'requests[0].indexName: must be one of goods,'],
    [{ numericFilters: ['cost>1'] }, 'requests[0].numericFilters: cost is not one of'],
    [{ filters: 'brand:1 OR brand:2 AND brand:3' }, 'requests[0].filters: must be conditions joined by AND'],
    [{ query: '壶'.repeat(201) }, 'requests[0].query: must have at most 200 characters'],
  ])('names what is wrong with a request (%#)', async (params, message) => {
    expect(await post({ indexName: 'goods', ...params })).toMatchObject({
      status: 400,
      message: expect.stringContaining(message),
    });
  });
});
