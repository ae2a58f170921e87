import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import { stock } from '@huojia/testkit/stock';
import { algoliasearch } from 'algoliasearch';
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
      return labels.map((label, position) => `${label} ${counts[position]}`);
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

describe("the full client's", () => {
  // The gateway decodes this name in the URL's path.
  const ODD_NAME = '长/宽 (cm)? 100%';
  let onShelf;
  beforeAll(async () => {
    const sizes = ['30/20', '30/20', '40/30', '50/40'];
    const { name } = await stock(
      sizes.map((size, index) => ({ title: '画框', price: 10 * (index + 1), [`attr:${ODD_NAME}`]: size })),
    );
    onShelf = { facetFilters: [`categories.lvl0:${name}`] };
  });
  const prices = ({ hits }) => hits.map(({ price }) => price);
  const client = algoliasearch('huojia', 'none', {
    hosts: [{ url: new URL(settings.HUOJIA_URL).host, protocol: 'http', accept: 'readWrite' }],
  });

  it('search of one index works', async () => {
    const searchParams = { ...onShelf, query: '画框', hitsPerPage: 3 };
    const found = await client.searchSingleIndex({ indexName: 'goods_price_desc', searchParams });
    expect([found.nbHits, prices(found)]).toEqual([4, [40, 30, 20]]);
    await expect(client.searchSingleIndex({ indexName: 'products' })).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining('indexName: must be one of goods'),
    });
  });

  it("facet search works, whatever the facet's name holds", async () => {
    const params = `facetFilters=${encodeURIComponent(JSON.stringify(onShelf.facetFilters))}`;
    const { facetHits } = await client.searchForFacetValues({
      indexName: 'goods',
      facetName: `attrs.${ODD_NAME}`,
      searchForFacetValuesRequest: { params, facetQuery: '40' },
    });
    expect(facetHits.map(({ value }) => value).sort()).toEqual(['40/30', '50/40']);
  });
});
