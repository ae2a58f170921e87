import { admin } from '@huojia/testkit/admin';
import { call, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE, useBrowser } from '../support/browser';
import {
  button,
  eventuallyEquals,
  hasFocus,
  link,
  queryOf,
  waitForGoods,
  waitForHeading,
  waitForLoad,
} from '../support/storefront';

const open = useBrowser();
const capacity = `容量${uniqueName()}`;
let shop;
let emptiedId;
let listUrl;

beforeAll(async () => {
  shop = await stock([
    ...[1, 2, 3, 4, 5, 6].map((size) => ({
      title: `${size} 号水壶`,
      price: 10 * size,
      category: '厨具 > 水壶',
      [`attr:${capacity}`]: `${size}L`,
    })),
    { title: '蒸笼', category: '厨具 > 蒸笼' },
  ]);
  listUrl = `/search?c1=${shop.within.category1Id}&sort=price-asc`;
  emptiedId = (await admin(`getSkuById/${shop.ids[6]}`)).category3Id;
  await admin(`cancelSale/${shop.ids[6]}`);
});

const drawer = (page) => page.getByRole('dialog');
const showButton = (page) => drawer(page).getByRole('button', { name: /^查看/ });

async function openFilters() {
  const page = await open(listUrl, { viewport: PHONE });
  await waitForLoad(page);
  await button(page, '筛选').click();
  return page;
}

it("applies every typed range with the drawer's main button, and stays open on one that cannot be read", async () => {
  const page = await openFilters();
  await page.getByLabel('最低价').fill('二十');
  await page.getByLabel(`${capacity} (L)上限`).fill('3');
  await showButton(page).click();
  await drawer(page).getByText('请输入金额').waitFor();
  expect(await hasFocus(page.getByLabel('最低价'))).toBe(true);

  await page.getByLabel('最低价').fill('20');
  await showButton(page).click();

  await drawer(page).waitFor({ state: 'detached' });
  await waitForGoods(page, ['2 号水壶', '3 号水壶']);
});

it('forgets a typed range on Reset', async () => {
  const page = await openFilters();
  await page.getByLabel('最低价').fill('20');

  await button(page, '重置').click();
  await showButton(page).click();

  await drawer(page).waitFor({ state: 'detached' });
  expect(queryOf(page).min).toBeUndefined();
});

it('closes a drawer on Back and keeps the page, which the next Back leaves', async () => {
  const page = await openFilters();
  await page.getByText('仅看有货').click();
  await eventuallyEquals(() => queryOf(page).stock, '1');
  async function expectBackToCloseDrawer() {
    await page.evaluate('history.back()');
    await drawer(page).waitFor({ state: 'detached' });
    await eventuallyEquals(() => page.evaluate('location.search.includes("stock=1")'), true);
    await button(page, '筛选 1').waitFor();
  }

  await expectBackToCloseDrawer();
  await button(page, '全部分类').click();
  await drawer(page).waitFor();
  await expectBackToCloseDrawer();

  await page.goBack();
  await button(page, '筛选').waitFor();
});

it.each([390, 320])('shows every English sort button whole at %d px', async (width) => {
  const page = await open(`${listUrl}&stock=1`, { viewport: { ...PHONE, width }, locale: 'en' });
  await waitForLoad(page);
  const bar = page.getByRole('group', { name: 'Sort by' });

  const { x, width: barWidth } = await bar.boundingBox();
  const boxes = await Promise.all((await bar.getByRole('button').all()).map((each) => each.boundingBox()));

  expect(boxes).toHaveLength(6);
  expect(Math.max(...boxes.map((box) => box.x + box.width))).toBeLessThanOrEqual(
    Math.min(x + barWidth, width),
  );
});

it("leaves an emptied category out of the menu, but not out of gmall's list, and still names its page", async () => {
  await eventually(async () => expect(await dataOf(call('/api/item/categories/empty'))).toContain(emptiedId));
  const page = await open(`/search?c3=${emptiedId}`);
  await waitForHeading(page, '蒸笼');
  const menu = page.getByRole('navigation', { name: '全部分类' });

  await button(page, '全部分类').click();
  await button(menu, shop.name).click();

  await link(menu, '水壶').waitFor();
  expect(await link(menu, '蒸笼').count()).toBe(0);
  const tree = await dataOf(call('/api/product/getBaseCategoryList'));
  expect(JSON.stringify(tree.find(({ categoryName }) => categoryName === shop.name))).toContain('蒸笼');
});
