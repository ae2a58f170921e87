import { call, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import {
  activitySql,
  buy,
  cancel,
  createSale,
  getSale,
  ORDERS,
  pay,
  placeOrder,
  stateKey,
  stop,
  takeOrderEvents,
  waitUntilEventsPublished,
} from '@huojia/testkit/sales';
import { redis } from '@huojia/testkit/servers';
import { newShopper, newShoppers } from '@huojia/testkit/shopper';
import { setTimeout as sleep } from 'node:timers/promises';
import { useActivity } from './boot-activity';

const { product } = useActivity();
const { id: skuId, skuName } = product.addSku({ skuName: '银壶 <img src=x onerror=alert(1)>' });

describe('an order', () => {
  it('returns one unit when it is cancelled, even three times at once, and its shopper may buy again', async () => {
    const id = await createSale(skuId, { stock: 1 });
    const [shopper, other] = await newShoppers(2);
    const cancelled = await placeOrder(shopper, id);

    for (const response of await Promise.all([1, 2, 3].map(() => cancel(shopper, cancelled))))
      expect(response.data.state).toBe('cancelled');

    const paid = await eventually(() => placeOrder(shopper, id));
    expect((await buy(other, id)).code).toBe(213);
    expect((await pay(cancelled)).code).toBe(218);
    for (const response of [await pay(paid), await pay(paid)])
      expect(response.data).toEqual({ orderId: paid, saleId: id, state: 'paid', price: 9.9 });
    expect((await cancel(shopper, paid)).message).toContain('is paid');
    const events = await takeOrderEvents(id);
    expect(events.map(({ type }) => type)).toEqual([
      'order.placed',
      'order.cancelled',
      'order.placed',
      'order.paid',
    ]);
    expect(events[3]).toMatchObject({ orderId: paid, shopperId: shopper.id, skuId, price: 9.9 });
  });

  it('is either paid, or refunded with its unit returned, when its payment races its expiry', async () => {
    const id = await createSale(skuId, { stock: 30 });
    const orderIds = await Promise.all((await newShoppers(30)).map((shopper) => placeOrder(shopper, id)));
    await dataOf(pay(orderIds[0]));

    await activitySql('UPDATE sale_order SET pay_by = UTC_TIMESTAMP(3) WHERE sale_id = ?', [id]);
    const responses = await Promise.all(
      orderIds.slice(0, -1).map((orderId, index) => sleep(index * 25).then(() => pay(orderId))),
    );

    const paid = responses.filter(({ code }) => code === 200).length;
    expect(responses.filter(({ code }) => code !== 200 && code !== 218)).toEqual([]);
    await eventually(async () => {
      expect(
        await activitySql("SELECT id FROM sale_order WHERE sale_id = ? AND state = 'placed'", [id]),
      ).toEqual([]);
      expect(
        await activitySql("SELECT id FROM outbox WHERE destination = 'gate' AND payload LIKE ?", [
          `{"saleId":${id},%`,
        ]),
      ).toEqual([]);
    });
    expect(await getSale(id)).toMatchObject({ orders: paid, paid, remaining: 30 - paid });
    expect(await redis('HGET', stateKey(id), 'remaining')).toBe(String(30 - paid));
  });

  it('is reported to the catalogue once when it is paid, before the payment is confirmed', async () => {
    const saleId = await createSale(skuId);
    const orderId = await placeOrder(await newShopper(), saleId);
    const reports = () => product.soldCounts.filter((count) => count.saleId === saleId);

    await dataOf(pay(orderId));

    expect(reports()).toEqual([{ saleId, skuId, sold: 1 }]);
    await waitUntilEventsPublished();
    expect(reports()).toHaveLength(1);
  });

  it('cannot be read or cancelled by another shopper, who cannot tell it from a missing one', async () => {
    const id = await createSale(skuId);
    const [owner, other] = await newShoppers(2);
    const orderId = await placeOrder(owner, id);

    const responses = await Promise.all([
      other.ask(`${ORDERS}/${orderId}`),
      cancel(other, orderId),
      owner.ask(`${ORDERS}/${id}-1-99-${'0'.repeat(16)}`),
      owner.ask(`${ORDERS}/茶`),
    ]);

    for (const response of responses)
      expect(response).toMatchObject({ code: 201, message: expect.stringContaining("another shopper's") });
  });
});

describe('a shopper’s list of orders', () => {
  it('is sorted newest first, includes ended sales, and has nobody else’s orders', async () => {
    const [shopper, other] = await newShoppers(2);
    const first = await createSale(skuId);
    const second = await createSale(skuId, { price: 5 });
    const cancelled = await placeOrder(shopper, first);
    await dataOf(cancel(shopper, cancelled));
    const live = await eventually(() => placeOrder(shopper, first));
    const newest = await placeOrder(shopper, second);
    await placeOrder(other, first);
    await stop(first);
    const listIds = async (query) =>
      (await dataOf(shopper.ask(ORDERS + query))).map(({ orderId }) => orderId);

    expect(await dataOf(shopper.ask(ORDERS))).toMatchObject([
      { orderId: newest, saleId: second, state: 'placed', price: 5, skuId, skuName },
      { orderId: live, saleId: first, state: 'placed', payBy: expect.any(String) },
      { orderId: cancelled, state: 'cancelled', createTime: expect.any(String) },
    ]);
    expect(await listIds(`?saleId=${first}`)).toEqual([live, cancelled]);
    expect(await listIds(`?before=${live}`)).toEqual([cancelled]);
    expect(await listIds('?saleId=999999999')).toEqual([]);
    expect((await shopper.ask(`${ORDERS}?saleId=x`)).message).toMatch(/^saleId: /);
    expect((await call(ORDERS)).code).toBe(208);
  });

  it('includes an order that is still queued', async () => {
    const saleId = await createSale(skuId);
    const shopper = await newShopper();
    const epoch = await redis('HGET', stateKey(saleId), 'epoch');

    // This is how Redis holds a reservation that has not reached MySQL yet.
    await redis('HSET', `{sale:${saleId}}:buyers`, shopper.id, `${epoch}-1`);

    const { orderId } = (await buy(shopper, saleId)).data;
    expect(await dataOf(shopper.ask(`${ORDERS}?saleId=${saleId}`))).toMatchObject([
      { orderId, state: 'queued' },
    ]);
  });
});

it('publishes order events again from MySQL, as an operator does after a restore', async () => {
  const saleId = await createSale(skuId);
  const [payer, canceller] = await newShoppers(2);
  await dataOf(pay(await placeOrder(payer, saleId)));
  await dataOf(cancel(canceller, await placeOrder(canceller, saleId)));
  const lost = await takeOrderEvents(saleId);
  expect(lost).toHaveLength(4);

  await activitySql(
    "INSERT INTO outbox (destination, payload) SELECT 'broker', payload FROM order_event WHERE time >= ? ORDER BY id",
    [lost[1].time.replace('Z', '')],
  );

  expect(await takeOrderEvents(saleId)).toEqual(lost.slice(1));
});
