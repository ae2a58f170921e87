import { call, dataOf, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings, whileFrozen } from '@huojia/testkit/home';
import { activitySql, buy, cancel, ORDERS, placeOrder, stop, waitForOrderState } from '@huojia/testkit/sales';
import { newShopper, newShoppers } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE, useBrowser } from './support/browser';
import { button, eventuallyEquals, expectValidPage, link, newSale, signedInAs } from './support/storefront';

const open = useBrowser();
const title = `${uniqueName()} 银壶 <img src=x onerror=alert(1)>`;
let skuId, scarceId;
beforeAll(async () => {
  [skuId, scarceId] = (
    await stock([
      { title, price: 300 },
      { title: '孤品', price: 300, stock: 3 },
    ])
  ).ids;
});

const expectOrderHeading = (page, state) =>
  eventuallyEquals(() => page.locator('.order h2').allInnerTexts(), [state]);

it('shows a shopper’s live order after the sale’s end, on a device that last saw their cancelled one', async () => {
  const saleId = await newSale(skuId);
  const shopper = await newShopper();
  const page = await open(`/sales/${saleId}`, { ...signedInAs(shopper), viewport: PHONE });
  await button(page, '立即抢购').click();
  await expectOrderHeading(page, '下单成功');
  await page.goto('/sales');

  const [{ order_id }] = await activitySql('SELECT order_id FROM sale_order WHERE sale_id = ?', [saleId]);
  await dataOf(cancel(shopper, order_id));
  const live = await eventually(() => placeOrder(shopper, saleId));
  await stop(saleId);
  await page.goto(`/sales/${saleId}`);

  await expectOrderHeading(page, '下单成功');
  expect(await page.locator('.order').innerText()).toContain(live);
  await link(page, '‹ 全部秒杀').click();
  await link(page, '我的秒杀订单 ›').click();
  await eventuallyEquals(() => page.locator('main li strong').allInnerTexts(), ['下单成功', '订单已取消']);
  await expectValidPage(page);
  await page.getByRole('link', { name: live }).click();
  await expectOrderHeading(page, '下单成功');
});

it('links an item whose whole stock is in a sale to that sale, whose page follows changes in the catalogue', async () => {
  const saleId = await newSale(scarceId, { stock: 3 });
  const page = await open(undefined, { ...signedInAs(await newShopper()), locale: 'en' });
  await eventually(async () => expect((await dataOf(call(`/api/item/${scarceId}`))).skuInfo.stock).toBe(0));
  await page.goto(`/item/${scarceId}`);
  await page.getByRole('link', { name: /^Flash sale at ¥/ }).click();
  await page.waitForURL(`**/sales/${saleId}`);

  await updateSku({ id: scarceId, price: 5, isSale: 0 });

  await page.getByText('This product has been taken off the shelf').waitFor();
  expect(await page.getByRole('main').innerText()).toMatch(/Now ¥5(\.00)? outside the sale/);
  expect(await button(page, 'Off the shelf').isDisabled()).toBe(true);
  await expectValidPage(page);
});

it('tells buyers that the outcome is unknown when Redis or activity freezes, and a retry finds their one order', async () => {
  const saleId = await newSale(skuId, { stock: 20 });
  const [warmUp, ...shoppers] = await newShoppers(10);
  await placeOrder(warmUp, saleId);
  const buyWithoutGateway = (shopper) =>
    shopper.ask(`${settings.ACTIVITY_URL}/api/activity/auth/sales/${saleId}/buy`, {});

  const responses = [
    ...(await whileFrozen('redis', () => Promise.all(shoppers.slice(1).map(buyWithoutGateway)))),
    await whileFrozen('activity', () => buy(shoppers[0], saleId)),
  ];

  for (const response of responses) {
    expect(response).toMatchObject({
      status: 503,
      code: 503,
      message: expect.stringContaining('may have been placed'),
      data: { outcome: 'unknown' },
    });
  }
  for (const shopper of shoppers) {
    const { orderId } = await eventually(async () => {
      const { code, data } = await buy(shopper, saleId);
      expect([211, 212]).toContain(code);
      return data;
    });
    await waitForOrderState(shopper, orderId, 'placed');
    expect(await dataOf(shopper.ask(ORDERS))).toMatchObject([{ orderId }]);
  }
});
