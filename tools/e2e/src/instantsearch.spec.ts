import { asStaff, call, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { useBrowser } from './support/browser';
import { serveInstantSearchPage } from './support/instantsearch-page';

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

describe('the stock widgets', () => {
  const open = useBrowser();
  let site;
  beforeAll(async () => (site = await serveInstantSearchPage()));
  afterAll(() => site.close());

  async function openShop() {
    const page = await open(`${site.url}?filters=${filters}`);
    const texts = (selector) => page.locator(selector).allTextContents();
    const counted = async (widget) => {
      const [labels, counts] = await Promise.all(
        ['[class$=labelText], [class$=Menu-label]', '[class$=-count]'].map((part) =>
          texts(`${widget} :is(${part})`),
        ),
      );
      return labels.map((label, place) => `${label} ${counts[place]}`);
    };
    const shows = (expected) =>
      eventually(
        async () =>
          expect({
            total: Number((await texts('#stats'))[0]),
            prices: (await texts('#hits data')).map(Number),
            marks: await texts('#hits mark'),
            brands: await counted('#brand'),
            sizes: await counted('#size'),
            menu: (await counted('#menu')).slice(1),
          }).toMatchObject(expected),
        20_000,
      );
    await shows({ total: 10 });
    return {
      page,
      shows,
      click: (widget, text) => page.locator(widget).getByText(text, { exact: true }).first().click(),
    };
  }

  it('search with highlights, sort and page', async () => {
    const { page, shows, click } = await openShop();

    await page.fill('#box input', 'zhedie');
    await shows({ total: 2, marks: ['折叠', '折叠'] });
    await page.fill('#box input', '水壺');
    await page.selectOption('#sort select', 'goods_price_asc');
    await shows({ total: 8, prices: [10, 19.99, 30, 40], marks: Array(4).fill('水壶') });
    await click('#pages', '2');
    await shows({ prices: [50, 60, 90, 100] });
    expect(await page.locator('#hits p').last().textContent()).toBe(HOSTILE);
    expect(await page.locator('#hits :is(script, img)').count()).toBe(0);
    await page.selectOption('#sort select', 'goods_price_desc');
    await shows({ prices: [100, 90, 60, 50] });
  });

  it('refine by several values, with counts that keep the alternatives', async () => {
    const { page, shows, click } = await openShop();
    await shows({ brands: ['青石 4', '远山 3', '白露 2'] });

    await click('#brand', '远山');
    await shows({ total: 3, brands: ['远山 3', '青石 4', '白露 2'], sizes: ['1 2', '10 1'] });
    await click('#brand', '青石');
    await shows({ total: 7 });
    await click('#size', '2');
    await shows({ total: 2, brands: ['青石 2', '远山 0', '白露 1'], sizes: ['2 2', '1 4', '10 1'] });
    await page.check('#stock input');
    await shows({ total: 1, prices: [19.99] });
  });

  it('reach a rare brand by facet search, and a value that starts with a hyphen', async () => {
    const { page, shows, click } = await openShop();

    await page.fill('#brand input[type=search]', 'guz');
    await shows({ brands: ['孤舟 1'] });
    expect(await page.textContent('#brand mark')).toBe('孤舟');
    await click('#brand', '孤舟');
    await shows({ total: 1, sizes: ['-1 1'] });
    await click('#size', '-1');
    await shows({ total: 1, brands: ['孤舟 1'] });
  });

  it('walk down the categories, and narrow the price', async () => {
    const { page, shows, click } = await openShop();

    await click('#menu', shelf.name);
    await shows({ menu: ['厨房 6', '户外 4'] });
    await click('#menu', '厨房');
    await shows({ total: 6, menu: ['厨房 6', '器皿 4', '电器 2', '户外 4'] });
    const bounds = page.locator('#range input');
    expect(await bounds.evaluateAll((inputs) => inputs.map(({ placeholder }) => placeholder))).toEqual([
      '10',
      '90',
    ]);

    await bounds.first().fill('19.99');
    await bounds.last().fill('80');
    await page.click('#range button');
    await shows({ total: 4, menu: ['厨房 4', '器皿 3', '电器 1', '户外 3'] });
    await click('#menu', '器皿');
    // The one at 40 is sold out, so it comes last.
    await shows({ total: 3, prices: [30, 80, 40] });
  });
});

describe('the protocol', () => {
  const post = (...requests) => call('/1/indexes/*/queries', { requests }, { 'content-type': 'text/plain' });
  const ask = async (params) => (await post({ indexName: 'goods_price_asc', filters, ...params })).results[0];
  const prices = ({ hits }) => hits.map(({ price }) => price);

  it('takes parameters flat, nested or as a query string, and answers in order', async () => {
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
    const { facets, facets_stats, nbHits } = await ask({ facets: '*', distinct: true, maxValuesPerFacet: 2 });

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
    expect(prices(await ask({ numericFilters: ['price>19.985', 'price<19.995'] }))).toEqual([19.99]);
  });

  it('lets related goods stand in, says so, and ends with an empty page', async () => {
    expect(await ask({ query: '双层保温饭盒', hitsPerPage: 1 })).toMatchObject({
      match: 'related',
      hits: [{ price: 80 }],
    });
    expect(await ask({ page: 9999 })).toMatchObject({ hits: [], nbHits: 10 });
  });

  it("counts where the typing paused, and not the client's extra requests", async () => {
    const keyword = uniqueName();
    const typing = [keyword.slice(0, -2), keyword.slice(0, -1), keyword].map((query) => ({ query }));
    const requests = [
      ...typing,
      { query: keyword, analytics: false },
      { query: keyword, type: 'facet', facet: 'brand' },
    ];
    for (const request of requests) await ask({ ...request, filters: '', userToken: keyword });

    await eventually(async () => {
      const from = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
      const { topQueries } = await dataOf(asStaff(`/admin/list/analytics?from=${from}&limit=1000`));
      expect(topQueries.filter(({ query }) => keyword.startsWith(query))).toEqual([
        { query: keyword, searches: 1, misses: 1 },
      ]);
    });
  });

  it('takes 50 requests, and refuses more with an HTTP error', async () => {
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
    [{ tagFilters: 'sale' }, 'goods have no tags'],
    [{ query: '壶'.repeat(201) }, 'requests[0].query: must have at most 200 characters'],
  ])('names what is wrong with a request (%#)', async (params, message) => {
    expect(await post({ indexName: 'goods', ...params })).toMatchObject({
      status: 400,
      message: expect.stringContaining(message),
    });
  });
});
