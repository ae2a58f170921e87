import { call, dataOf, search } from '@huojia/testkit/api';
import { attributeNamed, stock, uniqueName } from '@huojia/testkit/stock';
import { DESKTOP, PHONE, seriousViolations, useBrowser } from './support/browser';
import {
  button,
  eventuallyEquals,
  group,
  limitSearchesTo,
  link,
  waitForGoods,
  waitForHeading,
  waitForLoad,
} from './support/storefront';

const open = useBrowser();
const word = uniqueName();
const markup = (n) => `<script>alert(${n})</script><img src=x onerror=alert(${n})>`;
const title = `${word} ${markup(1)} <em>&amp;</em> {0} ${'W'.repeat(80)}`;
let shop;
let list;
let item;
let tree;

beforeAll(async () => {
  const withMarkup = {
    product: 'untidy',
    brand: `${markup(2)}${word}`,
    // The name has no >, which would split the category path.
    category: '<img src=x onerror=alert(3) //',
    description: markup(4),
    'attr:<img onerror=alert(5) src=x>': markup(6),
  };
  shop = await stock([
    {
      ...withMarkup,
      title,
      price: 99_999_999.99,
      image: '/files/gone.png',
      'attr:款': markup(7),
      'attr:码': '大',
    },
    { ...withMarkup, title: '另一款', stock: 0, 'attr:款': '素色', 'attr:码': '小' },
    { title: '无图 竹篮', stock: 0 },
  ]);
  const categories = await dataOf(call('/api/product/getBaseCategoryList'));
  tree = categories.filter(({ categoryName }) => categoryName === shop.name);
  list = `/search?c1=${shop.within.category1Id}`;
  item = `/item/${shop.ids[0]}`;
});

/** Narrows the home page to this spec's goods and category, among the thousands of other tests. */
async function openOwnShop(options) {
  const page = await open(undefined, options);
  await limitSearchesTo(page, shop);
  await page.route('**/getBaseCategoryList', (route) =>
    route.fulfill({ json: { ok: true, code: 200, data: tree } }),
  );
  return page;
}

it('shows markup in a title, brand, category, attribute or keyword as text', async () => {
  const page = await openOwnShop();
  async function expectRenderedAsText(...texts) {
    for (const text of texts)
      await eventuallyEquals(() => page.locator('body').innerText(), expect.stringContaining(text));
    expect(await page.locator('#app script, #app em, [onerror]').count()).toBe(0);
  }
  const category = '<img src=x onerror=alert(3) //';

  await page.goto('/');
  await button(page, shop.name).hover();
  await link(page.getByRole('navigation', { name: '全部分类' }), category).waitFor();
  await expectRenderedAsText(title, markup(2));

  await page.route('**/api/list/suggest*', (route) =>
    route.fulfill({ json: { ok: true, code: 200, data: [{ text: `${word} ${markup(1)}` }] } }),
  );
  await page.getByRole('combobox').fill(word);
  await page.getByRole('option', { name: markup(1) }).click();
  await waitForHeading(page, `“${word} ${markup(1)}”的搜索结果`);
  await page.getByRole('checkbox', { name: markup(2) }).click();
  await expectRenderedAsText(title, `品牌：${markup(2)}`, category);

  // An attribute that does not divide the results is listed only while it is selected.
  const name = '<img onerror=alert(5) src=x>';
  const { attrId } = attributeNamed(await search({ ...shop.within, facets: 'all' }), name);
  await page.goto(`${list}&attr=${attrId}:${encodeURIComponent(markup(6))}`);
  await group(page, name)
    .getByRole('checkbox', { name: markup(6) })
    .waitFor();
  await expectRenderedAsText(`${name}：${markup(6)}`);

  await page.getByRole('link', { name: title }).click();
  await waitForHeading(page, title);
  await expectRenderedAsText(markup(2), category, markup(4), markup(6), markup(7));
  expect(await page.title()).toBe(`${title} - 货架`);
});

it('draws a placeholder for a picture that is absent or broken', async () => {
  const page = await open(`${list}&sort=price-desc`);
  await waitForGoods(page, [title, '无图 竹篮']);
  await eventuallyEquals(() => page.locator('main .goods-picture.missing').count(), 2);
  expect(await page.locator('main img').count()).toBe(0);
});

it('suggests what to do when nothing is found', async () => {
  const page = await openOwnShop();
  await page.goto(`${list}&q=😀`);
  await page.getByRole('heading', { name: '没有找到商品' }).waitFor();
  await button(page, '逛逛全部商品').click();
  await waitForHeading(page, '全部商品');
});

it.each([
  ['home', () => '/'],
  ['list', () => list],
  ['item', () => item],
])('offers a retry on the %s page while the shop is down', async (_name, url) => {
  const page = await openOwnShop();
  const fail = (route) => route.fulfill({ status: 503, json: { code: 503, message: 'Down', ok: false } });
  await page.route('**/api/**', fail);
  await page.goto(url());
  await page.getByRole('alert').getByText('暂时连不上商店').waitFor();
  expect(await seriousViolations(page)).toEqual([]);

  await page.unroute('**/api/**', fail);
  await button(page, '重试').click();
  await page.getByRole('heading', { name: word }).waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});

it('reloads the page once when a chunk is missing after a deployment', async () => {
  const page = await openOwnShop();
  await page.goto('/');
  await waitForLoad(page);
  // Fail every request rather than a fixed number, because one load may request the chunk twice: preload, then import.
  const notFound = (route) => route.fulfill({ status: 404 });
  await page.route('**/assets/SearchPage*.js', notFound);
  const fullLoads = [];
  page.on('request', (request) => {
    if (request.isNavigationRequest()) fullLoads.push(new URL(request.url()).pathname);
  });
  await link(page.getByRole('contentinfo'), '全部商品').click();
  await waitForHeading(page, '暂时连不上商店');
  expect(fullLoads).toEqual(['/search']);

  await page.unroute('**/assets/SearchPage*.js', notFound);
  await button(page, '重试').click();
  await waitForHeading(page, '全部商品');
});

it("starts in the browser's language, and remembers a switch", async () => {
  const page = await open(`${list}&q=${word}`, { locale: 'en-GB' });
  await eventuallyEquals(() => page.getByRole('status').innerText(), '1 product');
  expect(await page.title()).toBe(`Results for “${word}” - Huojia`);
  expect(await link(page, 'Console').getAttribute('href')).toBe('/console');
  expect(await page.getAttribute('html', 'lang')).toBe('en');

  await button(page, '中文').click();
  await page.goto('/no/such/page');
  await waitForHeading(page, '找不到这个页面');
  expect(await page.getAttribute('html', 'lang')).toBe('zh-CN');
});

it.each([
  ['desktop', DESKTOP, 'zh-CN', '全部分类'],
  ['phone', PHONE, 'en', 'Categories'],
])('is accessible and never scrolls sideways at %s width', async (_name, viewport, locale, categories) => {
  const page = await openOwnShop({ viewport, locale, reducedMotion: 'reduce' });
  async function check(view) {
    await waitForLoad(page);
    const overflow = await page.evaluate('document.documentElement.scrollWidth > innerWidth');
    expect([view, overflow, await seriousViolations(page)]).toEqual([view, false, []]);
  }
  const pages = [
    '/',
    `${list}&q=😀`,
    `${list}&q=竹篮 藤编`,
    item,
    '/item/999999999',
    '/nothing',
    `${list}&min=1`,
  ];
  for (const url of pages) {
    await page.goto(url);
    await check(url);
  }

  if (viewport === PHONE) {
    await button(page, 'Filters 1').click();
    await check('filters');
    await page.keyboard.press('Escape');
  }
  await button(page, categories).click();
  await button(page, shop.name).waitFor();
  await check('categories');
  await page.keyboard.press('Escape');
  await page.getByRole('combobox').fill(word.slice(0, -1));
  await page.getByRole('option').first().waitFor();
  await page.keyboard.press('ArrowDown');
  await check('suggestions');
});
