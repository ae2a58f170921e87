import { call, dataOf, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings, whileFrozen } from '@huojia/testkit/home';
import {
  activitySql,
  buy,
  cancel,
  eventsOf,
  ORDERS,
  pay,
  placeOrder,
  reaches,
  stop,
} from '@huojia/testkit/sales';
import { redis } from '@huojia/testkit/servers';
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

const seesOrder = (page, state) => eventuallyEquals(() => page.locator('.order h2').allInnerTexts(), [state]);

describe('a shopper’s own orders', () => {
  it('are listed newest first, after their sales have ended too, and nobody else’s are', async () => {
    const [shopper, other] = await newShoppers(2);
    const [first, second] = [await newSale(skuId), await newSale(skuId, { price: 5 })];
    const cancelled = await placeOrder(shopper, first);
    await dataOf(cancel(shopper, cancelled));
    const live = await eventually(() => placeOrder(shopper, first));
    const newest = await placeOrder(shopper, second);
    await placeOrder(other, first);
    await stop(first);
    const idsOf = async (query) => (await dataOf(shopper.ask(ORDERS + query))).map(({ orderId }) => orderId);

    expect(await dataOf(shopper.ask(ORDERS))).toMatchObject([
      { orderId: newest, saleId: second, state: 'placed', price: 5, skuId, skuName: title },
      { orderId: live, saleId: first, state: 'placed', payBy: expect.any(String) },
      { orderId: cancelled, state: 'cancelled', createTime: expect.any(String) },
    ]);
    expect(await idsOf(`?saleId=${first}`)).toEqual([live, cancelled]);
    expect(await idsOf(`?before=${live}`)).toEqual([cancelled]);
    expect(await idsOf('?saleId=999999999')).toEqual([]);
    expect((await shopper.ask(`${ORDERS}?saleId=x`)).message).toMatch(/^saleId: /);
    expect((await call(ORDERS)).code).toBe(208);
  });

  it('include one that is still queued', async () => {
    const [shopper, saleId] = [await newShopper(), await newSale(skuId)];
    const epoch = await redis('HGET', `{sale:${saleId}}:gate`, 'epoch');

    // As the gate holds an attempt that is on its way to MySQL.
    await redis('HSET', `{sale:${saleId}}:buyers`, shopper.id, `${epoch}-1`);

    const { orderId } = (await buy(shopper, saleId)).data;
    expect(await dataOf(shopper.ask(`${ORDERS}?saleId=${saleId}`))).toMatchObject([
      { orderId, state: 'queued' },
    ]);
  });

  it('show the live one on a device that saw an older one, after the end', async () => {
    const [shopper, saleId] = [await newShopper(), await newSale(skuId)];
    const page = await open(`/sales/${saleId}`, { ...signedInAs(shopper), viewport: PHONE });
    await button(page, '立即抢购').click();
    await seesOrder(page, '下单成功');
    await page.goto('/sales');

    const [{ order_id }] = await activitySql('SELECT order_id FROM sale_order WHERE sale_id = ?', [saleId]);
    await dataOf(cancel(shopper, order_id));
    const live = await eventually(() => placeOrder(shopper, saleId));
    await stop(saleId);
    await page.goto(`/sales/${saleId}`);

    await seesOrder(page, '下单成功');
    expect(await page.locator('.order').innerText()).toContain(live);
    await link(page, '‹ 全部秒杀').click();
    await link(page, '我的秒杀订单 ›').click();
    await eventuallyEquals(() => page.locator('main li strong').allInnerTexts(), ['下单成功', '订单已取消']);
    await expectValidPage(page);
    await page.getByRole('link', { name: live }).click();
    await seesOrder(page, '下单成功');
  });
});

it('leads from an item whose whole stock is in a sale to that sale, which says what changes in the catalogue', async () => {
  const saleId = await newSale(scarceId, { stock: 3 });
  const page = await open(undefined, { ...signedInAs(await newShopper()), locale: 'en' });
  await eventually(async () => expect((await dataOf(call(`/api/item/${scarceId}`))).skuInfo.stock).toBe(0));
  await page.goto(`/item/${scarceId}`);
  await page.getByRole('link', { name: 'Still available in a flash sale' }).click();
  await page.waitForURL(`**/sales/${saleId}`);

  await updateSku({ id: scarceId, price: 5, isSale: 0 });

  await page.getByText('This product has been taken off the shelf').waitFor();
  expect(await page.getByRole('main').innerText()).toMatch(/Now ¥5(\.00)? outside the sale/);
  expect(await button(page, 'Off the shelf').isDisabled()).toBe(true);
  await expectValidPage(page);
});

it('publishes order events again from MySQL, as after a restore', async () => {
  const [saleId, payer, leaver] = [await newSale(skuId), ...(await newShoppers(2))];
  await dataOf(pay(await placeOrder(payer, saleId)));
  await dataOf(cancel(leaver, await placeOrder(leaver, saleId)));
  const read = async (count) => {
    const events = [];
    await eventually(async () => expect(events.push(...(await eventsOf(saleId)))).toBe(count));
    return events;
  };
  const lost = await read(4);

  await activitySql(
    "INSERT INTO outbox (destination, payload) SELECT 'broker', payload FROM order_event WHERE time >= ? ORDER BY id",
    [lost[1].time.replace('Z', '')],
  );

  expect(await read(3)).toEqual(lost.slice(1));
});

it('tells buyers that the outcome is unknown when Redis or activity freezes, and a repeat finds their one order', async () => {
  const saleId = await newSale(skuId, { stock: 20 });
  const [warmUp, ...shoppers] = await newShoppers(10);
  await placeOrder(warmUp, saleId);
  const direct = (shopper) =>
    shopper.ask(`${settings.ACTIVITY_URL}/api/activity/auth/sales/${saleId}/buy`, {});

  const responses = [
    ...(await whileFrozen('redis', () => Promise.all(shoppers.slice(1).map(direct)))),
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
    await reaches(shopper, orderId, 'placed');
    expect(await dataOf(shopper.ask(ORDERS))).toMatchObject([{ orderId }]);
  }
});
