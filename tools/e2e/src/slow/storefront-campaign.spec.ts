import { asStaff, dataOf, itemPage, search, updateSku } from '@huojia/testkit/api';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE, useBrowser } from '../support/browser';
import {
  button,
  eventuallyEquals,
  expectValidPage,
  group,
  limitSearchesTo,
  link,
  newSale,
  queryOf,
  waitForGoods,
  waitForHeading,
  waitForLoad,
} from '../support/storefront';

const open = useBrowser();
const tag = `双11${uniqueName()}`;
const slug = `狂欢-${uniqueName()}`;
const title = `${uniqueName()} 会场 <img src=x onerror=alert(1)>`;
const created = [];
let shop;
let saleId;

async function create(kind, record) {
  const { id } = await dataOf(asStaff(`/admin/list/${kind}`, record));
  created.unshift(`/admin/list/${kind}/${id}`);
  return id;
}

const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');
const pathOf = (page) => decodeURIComponent(new URL(page.url()).pathname);

beforeAll(async () => {
  shop = await stock([
    { title: '砂锅 小', price: 80, product: 'pot', 'attr:尺码': '小' },
    { title: '砂锅 大', price: 120, product: 'pot', 'attr:尺码': '大', stock: 9 },
    { title: '铁锅', price: 200 },
    { title: '蒸笼', price: 30 },
  ]);
  await updateSku({ id: shop.ids[0], listPrice: 99.9, tags: [tag] });
  await updateSku({ id: shop.ids[2], tags: [tag] });
  saleId = await newSale(shop.ids[1], { price: 66 });
  const collectionId = await create('collections', {
    slug,
    title,
    description: '一年一次',
    search: { tags: [tag], order: '2:desc' },
  });
  await create('banners', { collectionId });
  await eventuallyEquals(async () => (await search({ collection: slug })).total, 2);
});

afterAll(async () => {
  for (const path of created) await dataOf(asStaff(path, undefined, 'DELETE'));
});

it('leads from a banner to its collection, in its own order, with savings and a flash sale', async () => {
  const page = await open();
  await limitSearchesTo(page, shop);
  await page.goto('/');
  await expectValidPage(page);
  await page.getByRole('link', { name: title }).click();
  await waitForHeading(page, title);
  await waitForGoods(page, ['铁锅', '砂锅 小']);
  expect(pathOf(page)).toBe(`/collections/${slug}`);
  expect(await textOf(page.getByRole('link', { name: '砂锅 小' }))).toMatch(
    /划线价 ¥99\.90 .*¥80\.00 省 ¥19\.90$/,
  );
  expect(await page.locator('main del').allInnerTexts()).toEqual(['¥99.90']);
  expect(await link(page, '另一款秒杀 ¥66').getAttribute('href')).toBe(`/sales/${saleId}`);
  await expectValidPage(page);

  await button(group(page, '排序'), '价格 从高到低').click();
  await waitForGoods(page, ['砂锅 小', '铁锅']);
  expect([pathOf(page), queryOf(page)]).toEqual([`/collections/${slug}`, { sort: 'price-asc' }]);
});

it('shows an item’s saving, flash sale and tags, and searches by a tag, on a phone', async () => {
  const page = await open(undefined, { viewport: PHONE, locale: 'en' });
  await limitSearchesTo(page, shop);
  await page.goto(`/item/${shop.ids[1]}`);
  const ownSale = page.getByRole('link', { name: 'Flash sale at ¥66.00, until' });
  expect(await ownSale.getAttribute('href')).toBe(`/sales/${saleId}`);

  await button(group(page, '尺码'), '小').click();
  await link(page, 'Another variant is in a flash sale, at ¥66.00: 砂锅 大').waitFor();
  expect(await textOf(page.getByRole('status'))).toBe('¥80.00 List price ¥99.90 Save ¥19.90 In stock');
  await expectValidPage(page);

  await link(page, tag).click();
  await eventuallyEquals(() => page.getByRole('status').innerText(), '2 products');
  expect(queryOf(page)).toEqual({ tag });
  await button(page, `Remove Tag: ${tag}`).click();
  await eventuallyEquals(() => page.getByRole('status').innerText(), '3 products');
});

it('says when a scheduled price ends, and then shows the usual price with no reload', async () => {
  const page = await open();
  // The device's clock is a day behind, so only the server's clock can bring the change in time.
  await page.clock.install({ time: Date.now() - 86_400_000 });
  const id = shop.ids[3];
  // The first load is the slow one, so it is done before the price's few seconds begin.
  await page.goto(`/item/${id}`);
  await waitForHeading(page, '蒸笼');
  const period = { startTime: Date.now() - 1000, endTime: Date.now() + 7000 };
  await dataOf(
    asStaff('/admin/product/priceSchedules', { name: tag, ...period, items: [{ id, price: 21 }] }),
  );
  await eventuallyEquals(async () => (await itemPage(id)).price, 21);

  await page.reload();
  await page.getByText(/^此价格 .+ 结束$/).waitFor();
  await eventuallyEquals(() => textOf(page.getByRole('status')), '¥30.00 有货');
  expect(await page.getByText('此价格').count()).toBe(0);
});

it('links a sold-out item to the coming flash sale that holds all its units', async () => {
  const { ids } = await stock([{ title: '铜锅', price: 300, stock: 3 }]);
  const comingId = await newSale(ids[0], { stock: 3, startTime: Date.now() + 300_000 });
  await eventuallyEquals(async () => (await itemPage(ids[0])).skuInfo.stock, 0);

  const page = await open();
  await page.goto(`/item/${ids[0]}`);
  await page.getByRole('link', { name: '秒杀还有货' }).click();
  await page.waitForURL(`**/sales/${comingId}`);
});

it('tells the shopper when a collection is not running', async () => {
  const later = uniqueName();
  await create('collections', { slug: later, title, search: {}, startTime: Date.now() + 600_000 });
  await waitForHeading(await open(`/collections/${later}`), '这个活动不在进行中');
});

it('follows a redirect once, and Back returns to the page before the search', async () => {
  const [first, second] = [uniqueName(), uniqueName()];
  await create('rules', { query: first, redirect: `/search?q=${second}` });
  await create('rules', { query: second, redirect: `/search?q=${first}` });
  await eventuallyEquals(async () => (await search({ keyword: second })).redirect, `/search?q=${first}`);

  const page = await open(`/item/${shop.ids[2]}`);
  await page.getByRole('combobox').fill(first);
  await page.keyboard.press('Enter');
  await waitForHeading(page, `“${second}”的搜索结果`);
  await waitForLoad(page);
  expect(queryOf(page)).toEqual({ q: second });
  await page.goBack();
  await waitForHeading(page, '铁锅');
});
