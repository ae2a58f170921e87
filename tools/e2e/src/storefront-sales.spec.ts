import { wordErrors } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { asStaff, dataOf } from '@huojia/testkit/api';
import { newShopper } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE, useBrowser } from './support/browser';
import {
  button,
  captchaField,
  eventuallyEquals,
  expectValidPage,
  link,
  newSale,
  signedInAs,
  solveCaptcha,
} from './support/storefront';

const open = useBrowser();
const DAY_MS = 86_400_000;
const title = `${uniqueName()} 铁壶 <img src=x onerror=alert(1)>`;
let skuId;

beforeAll(async () => {
  [skuId] = (await stock([{ title, price: 300 }])).ids;
});

const ordersOf = (saleId) => dataOf(asStaff(`/admin/activity/sales/${saleId}/orders`));
const waitForOrderState = (page, state) =>
  eventuallyEquals(() => page.locator('.order h2').allInnerTexts(), [state]);

it('counts down by the server’s clock, and places one order for a double click', async () => {
  const shopper = await newShopper();
  const saleId = await newSale(skuId, { startTime: Date.now() + 300_000, captcha: true });
  const page = await open(undefined, signedInAs(shopper));
  // On the device's clock, the sale ended days ago.
  await page.clock.install({ time: Date.now() + 3 * DAY_MS });
  const buyRequests = [];
  page.on('request', (request) => request.url().endsWith('/buy') && buyRequests.push(request));

  await page.goto('/sales');
  await page.locator(`a[href="/sales/${saleId}"]`).click();
  expect(await button(page, '即将开始').isDisabled()).toBe(true);
  expect(await page.getByRole('timer').innerText()).toMatch(/^距开始 00:0[45]:\d\d$/);

  const startTime = Date.now() + 3000;
  await dataOf(asStaff(`/admin/activity/sales/${saleId}`, { startTime }, 'PUT'));
  // Routing disables the browser's HTTP cache, which would otherwise serve the old sale for a second.
  await page.route('**/api/activity/sales/*', (route) => route.continue());
  await page.reload();
  await solveCaptcha(page, () => `{sale:${saleId}}:captcha:${shopper.id}`);
  await button(page, '立即抢购').waitFor();
  expect(Date.now()).toBeGreaterThan(startTime - 500);
  await eventuallyEquals(() => Date.now() > startTime, true);
  await button(page, '立即抢购').dblclick();

  await waitForOrderState(page, '下单成功');
  expect(buyRequests).toHaveLength(1);
  const orders = await ordersOf(saleId);
  expect(orders).toMatchObject([{ shopperId: shopper.id, state: 'placed', price: 9.9 }]);
  const payBy = await page.evaluate((time) => new Date(time).toLocaleTimeString('zh'), orders[0].payBy);
  expect(await page.getByRole('status').innerText()).toContain(payBy);
  await expectValidPage(page);

  // Another device has nothing stored, so it must find the order on the server.
  const other = await open(`/sales/${saleId}`, signedInAs(shopper));
  await waitForOrderState(other, '下单成功');
  await dataOf(asStaff(`/admin/activity/orders/${orders[0].orderId}/paid`, {}));
  await page.clock.fastForward(5000);
  await waitForOrderState(page, '已付款');
  expect(await page.getByRole('main').getByRole('button').count()).toBe(0);
});

it('keeps an order through a reload, cancels it and buys again, on a phone', async () => {
  const saleId = await newSale(skuId, { stock: 1 });
  const page = await open(`/sales/${saleId}`, {
    ...signedInAs(await newShopper()),
    viewport: PHONE,
    locale: 'en',
  });
  await button(page, 'Buy now').click();
  await waitForOrderState(page, 'Order placed');
  await page.reload();
  await waitForOrderState(page, 'Order placed');

  await button(page, 'Cancel the order').click();
  await button(page, 'Yes, cancel it').click();
  await waitForOrderState(page, 'Order cancelled');
  await button(page, 'Try again').click();
  await button(page, 'Buy now').click();
  await waitForOrderState(page, 'Order placed');
  expect((await ordersOf(saleId)).map(({ state }) => state)).toEqual(['placed', 'cancelled']);

  await link(page, '‹ All flash sales').click();
  await page.locator(`a[href="/sales/${saleId}"]`).waitFor();
  await expectValidPage(page);
});

it('explains why a purchase failed, and shows a new captcha each time', async () => {
  const shopper = await newShopper();
  const saleId = await newSale(skuId, { captcha: true });
  const page = await open(`/sales/${saleId}`, signedInAs(shopper));
  const picture = page.getByAltText('验证码图片');
  async function expectRejection(message) {
    const before = await picture.getAttribute('src');
    await captchaField(page).fill('0');
    await button(page, '立即抢购').click();
    await page.getByRole('alert').getByText(message).waitFor();
    expect(await picture.getAttribute('src')).not.toBe(before);
  }

  await expectRejection('验证码：不正确');
  // These errors are mocked, because causing real ones would hold up the other tests.
  for (const [status, code, cause, message] of [
    [429, 429, 'buy.tooManyAttempts', '操作太频繁'],
    [503, 503, 'outage.unavailable', '不会重复下单'],
    [200, 210, 'buy.notStarted', '还没开始'],
    [200, 213, 'buy.soldOut', '已经抢光了'],
  ]) {
    const json = { code, data: null, ok: false, ...wordErrors([problem(cause, {})], 'zh') };
    await page.route('**/buy', (route) => route.fulfill({ status, json }), { times: 1 });
    await expectRejection(message);
  }

  await solveCaptcha(page, () => `{sale:${saleId}}:captcha:${shopper.id}`);
  await dataOf(asStaff(`/admin/activity/sales/${saleId}/stop`, {}));
  await page.locator('main form').evaluate((form) => form.requestSubmit());
  await page.getByText('这场秒杀已经结束').waitFor();
  expect(await ordersOf(saleId)).toEqual([]);
});

it('finds the order when the response for the last unit is lost', async () => {
  const saleId = await newSale(skuId, { stock: 1 });
  const page = await open(`/sales/${saleId}`, signedInAs(await newShopper()));
  await page.route('**/buy', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, '立即抢购').click();
  await page.getByText('还不确定是否抢到').waitFor();
  await button(page, '立即抢购').click();
  await waitForOrderState(page, '下单成功');
  expect(await ordersOf(saleId)).toHaveLength(1);
});
