import { asStaff, call, dataOf, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { fillAndEnter, useConsole } from './support/console';

const open = useConsole();
const word = uniqueName();
let ids;

const storedSku = (id) => dataOf(asStaff(`/admin/product/getSkuById/${id}`));
const waitForSku = (id, fields) => eventually(async () => expect(await storedSku(id)).toMatchObject(fields));

/** A field is read-only while it saves, and `fill` waits for that. */
const fieldOf = (page, name) => page.getByRole('textbox', { name: `${name}: ` });

beforeAll(async () => {
  const kinds = [
    '水壶',
    '茶杯',
    '饭盒',
    '砧板',
    ...Array.from({ length: 18 }, (_, index) => `筷子 ${index}`),
  ];
  ({ ids } = await stock(kinds.map((kind) => ({ title: `${word} ${kind}`, price: 25, stock: 8 }))));
});

it('keeps the keyword, the page and the filter in the URL', async () => {
  await updateSku({ id: ids[4], isSale: 0 });
  const page = await open('/goods');
  const waitForRows = (count) =>
    eventually(async () => expect(await page.locator('tbody tr').count()).toBe(count));

  await fillAndEnter(page.getByLabel('商品名称或货号'), word);
  await page.getByText('共 22 个 SKU').waitFor();
  await page.getByRole('button', { name: '下一页' }).click();
  await waitForRows(2);
  await page.getByRole('radiogroup').getByText('已下架').click();
  await waitForRows(1);
  await page.goBack();
  await page.reload();
  await waitForRows(2);

  await fillAndEnter(page.getByLabel('商品名称或货号'), uniqueName());
  await page.getByText('没有符合条件的商品').waitFor();
});

it('edits stock and shelf state, without overwriting a change by a colleague', async () => {
  const page = await open(`/goods?q=${word} 水壶`);
  expect(await page.getByRole('link', { name: '水壶' }).getAttribute('href')).toBe(`/item/${ids[0]}`);
  await updateSku({ id: ids[0], price: 31 });

  await fillAndEnter(fieldOf(page, '库存'), '０');
  await page.getByText('售罄').waitFor();
  await fillAndEnter(fieldOf(page, '库存'), '');
  await waitForSku(ids[0], { stock: null, price: 31, isSale: 1 });

  await page.getByRole('switch').press('Enter');
  await waitForSku(ids[0], { stock: null, price: 31, isSale: 0 });
  await page.getByRole('switch', { checked: false }).waitFor({ state: 'attached' });
  await eventually(async () => expect((await call(`/api/item/${ids[0]}`)).code).toBe(201));
});

it.each([
  ['1.234', '价格：最多两位小数'],
  ['', '价格不能为空'],
])('shows why the price "%s" is rejected, and restores the old price', async (input, reason) => {
  const page = await open(`/goods?q=${word} 茶杯`);
  await fillAndEnter(fieldOf(page, '价格'), input);
  await page.getByText(reason).waitFor();
  await eventually(async () => expect(await fieldOf(page, '价格').inputValue()).toBe('25.00'));
  expect((await storedSku(ids[1])).price).toBe(25);
});

it('discards an edit on Escape', async () => {
  const page = await open(`/goods?q=${word} 饭盒`);
  await fieldOf(page, '价格').fill('1');
  await page.keyboard.press('Escape');
  await fillAndEnter(fieldOf(page, '库存'), '3');
  await waitForSku(ids[2], { price: 25, stock: 3 });
});

it("shows a colleague's change when the same keyword is searched for again", async () => {
  const page = await open(`/goods?q=${word} 茶杯`);
  await fieldOf(page, '库存').waitFor();
  await updateSku({ id: ids[1], stock: 5 });
  await page.getByLabel('商品名称或货号').press('Enter');
  await eventually(async () => expect(await fieldOf(page, '库存').inputValue()).toBe('5'));
});

it('keeps a saved value when a list response from before the save arrives late', async () => {
  const page = await open(`/goods?q=${word} 饭盒`);
  await fieldOf(page, '库存').waitFor();
  let delayed;
  await page.route('**/product/list/**', async (route) => {
    if (delayed) await route.continue();
    else delayed = { route, response: await route.fetch() };
  });
  await page.getByRole('radiogroup').getByText('在售').click();
  await eventually(async () => expect(delayed).toBeDefined());

  await fillAndEnter(fieldOf(page, '库存'), '77');
  await page.getByText('已保存').waitFor();
  await delayed.route.fulfill({ response: delayed.response });
  await eventually(async () => expect(await page.locator('[aria-busy=true]').count()).toBe(0));
  expect(await fieldOf(page, '库存').inputValue()).toBe('77');
});

it('changes a price, which the storefront then shows', async () => {
  const page = await open(`/goods?q=${word} 砧板`);
  const shop = await page.context().newPage();
  const waitForPrice = (path, price) =>
    eventually(async () => {
      await shop.goto(path);
      await shop.getByRole('main').getByText(/¥/).first().waitFor();
      expect((await shop.getByRole('main').innerText()).replace(/\s/g, '')).toContain(price);
    });
  // View the item first, so that the old price is in every cache.
  await waitForPrice(`/item/${ids[3]}`, '¥25.00');

  await fillAndEnter(fieldOf(page, '价格'), '1288.5');
  await page.getByRole('button', { name: '改为 ¥1,288.50' }).click();
  await waitForPrice(`/item/${ids[3]}`, '¥1,288.50');
  await waitForPrice(`/search?q=${word} 砧板`, '¥1,288.50');
});
