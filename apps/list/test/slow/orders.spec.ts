import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { asStaff, call, dataOf, inChinese } from '@huojia/testkit/api';
import { expectChinese } from '@huojia/testkit/chinese-text';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { listSql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { signStaffToken } from '@huojia/testkit/tokens';
import { range, sumBy } from 'es-toolkit';
import { BasketRepository } from '../../src/bought-together/basket.repository';
import { PurchaseRecorder } from '../../src/events/purchase-recorder';
import { catalogue, useList } from '../list-service';

const HOUR_MS = 3_600_000;
const service = useList('redis');
afterEach(() => jest.restoreAllMocks());

const send = (...orders) => asStaff('/admin/list/orders', { orders });
const report = (...orders) => dataOf(send(...orders));
const orderOf = (items, more) => ({ orderId: uniqueName(), items, ...more });
const addSku = (row) =>
  catalogue.add({ sku: uniqueName(), title: '纽扣', price: 1, category: '百货 > 杂货', ...row });
const saleCountOf = (id) => catalogue.goodsOf(id).saleCount;
const basketsOf = (orderId) => listSql('SELECT time, spu_ids FROM basket WHERE order_id = ?', [orderId]);

it('takes an order with only its id and SKUs, on sale or not, and a numeric id as text', async () => {
  const [id, offSale] = [addSku(), addSku({ sku: '停售', onSale: false })];
  const items = [{ id }, { skuCode: '停售', quantity: 3 }, { id, quantity: 2 }];

  expect(await report({ orderId: 536365, items })).toEqual({
    stored: 1,
    duplicates: 0,
    notStored: [],
    skippedCount: 0,
    skipped: [],
  });
  expect(await report({ orderId: '536365', items })).toMatchObject({ stored: 0, duplicates: 1 });
  expect([id, offSale].map(saleCountOf)).toEqual([3, 3]);
  expect(await basketsOf('536365')).toMatchObject([
    { spu_ids: [id, offSale].map((each) => catalogue.goodsOf(each).spuId).join() },
  ]);
});

it('stores an order once when it is repeated within a request and across concurrent ones', async () => {
  const id = addSku();
  const order = orderOf([{ id }]);

  const outcomes = await Promise.all(range(8).map(() => report(order, order)));

  expect(sumBy(outcomes, ({ stored }) => stored)).toBe(1);
  expect(sumBy(outcomes, ({ duplicates }) => duplicates)).toBe(15);
  expect(saleCountOf(id)).toBe(1);
});

it.each([
  ['product', () => jest.spyOn(catalogue, 'countOrders')],
  ['mysql', () => jest.spyOn(service.get(BasketRepository), 'addNew')],
])('responds with 503 while %s is down, and completes the order when it is sent again', async (name, spy) => {
  const id = addSku();
  const order = orderOf([{ id }]);
  spy().mockRejectedValueOnce(new DependencyUnavailableError(name));

  expect(await send(order)).toMatchObject({ status: 503 });
  expect(await basketsOf(order.orderId)).toEqual([]);
  expect(await report(order)).toMatchObject({ stored: 1 });
  expect(saleCountOf(id)).toBe(1);
});

it('leaves saleCount alone for what is already counted, and still learns from it', async () => {
  const [one, other] = [addSku(), addSku()];
  const history = orderOf([{ id: one }, { id: other }], { alreadyCounted: true });

  await report(history, orderOf([{ id: one, alreadyCounted: true }, { id: other }]));
  await report({ ...history, alreadyCounted: false });

  expect([one, other].map(saleCountOf)).toEqual([0, 1]);
  expect(await basketsOf(history.orderId)).toHaveLength(1);
});

it('skips and lists the items that name no one SKU, and takes an order again once its goods exist', async () => {
  const id = addSku();
  addSku({ sku: '重复' });
  addSku({ sku: '重复' });
  const partly = orderOf([{ id: 7 }, { id }, { skuCode: '重复' }, { id, skuCode: '重复' }]);
  const unknown = orderOf([{ skuCode: '未到' }]);

  const outcome = await inChinese(() => report(partly, unknown));

  expect(outcome).toMatchObject({
    stored: 1,
    duplicates: 0,
    notStored: [unknown.orderId],
    skippedCount: 4,
    skipped: [
      { orderId: partly.orderId, index: 0, id: 7, skuCode: null, error: { code: 'batch.noSuchSku' } },
      { index: 2, error: { code: 'batch.severalSkus' } },
      { index: 3, error: { code: 'batch.keysDisagree' } },
      { orderId: unknown.orderId, id: null, skuCode: '未到', error: { code: 'batch.noSuchSku' } },
    ],
  });
  for (const { error } of outcome.skipped) expectChinese(error.message);
  const arrived = addSku({ sku: '未到' });
  expect(await report(partly, unknown)).toMatchObject({ stored: 1, duplicates: 1, notStored: [] });
  expect([id, arrived].map(saleCountOf)).toEqual([1, 1]);
});

it('refuses a request with a far-future time whole, and takes a slightly fast clock as now', async () => {
  const id = addSku();
  const fast = orderOf([{ id }], { time: Date.now() + HOUR_MS });

  expect(await send(fast, orderOf([{ id }], { time: Date.now() + 25 * HOUR_MS }))).toMatchObject({
    code: 201,
    errors: [{ code: 'reportedOrder.futureTime', field: 'orders[1].time' }],
  });
  expect(saleCountOf(id)).toBe(0);
  expect(await report(fast)).toMatchObject({ stored: 1 });
  expect((await basketsOf(fast.orderId))[0].time).toBeLessThanOrEqual(Date.now());
});

it('credits searches with the lines that name a search or a visitor, at the current price by default', async () => {
  const id = addSku({ price: 12.5 });
  const { spuId } = catalogue.goodsOf(id);
  const time = Date.now() - HOUR_MS;
  const searched = orderOf(
    [
      { id, quantity: 2 },
      { id, price: 3.333, queryId: 'item' },
    ],
    { time, queryId: 'order' },
  );
  const visited = orderOf([{ id }], { time, userToken: 'visitor' });
  const anonymous = orderOf([{ id }]);
  await report(visited);
  const credit = jest.fn(async () => undefined);
  const prepare = jest.spyOn(service.get(PurchaseRecorder), 'prepare').mockResolvedValue(credit);

  await report(searched, visited, anonymous);

  expect(prepare.mock.calls[0][0]).toEqual([
    { orderId: searched.orderId, time, queryId: 'order', spuId, cents: 2500 },
    { orderId: searched.orderId, time, queryId: 'item', spuId, cents: 333 },
    { orderId: visited.orderId, time, userToken: 'visitor', spuId, cents: 1250 },
  ]);
  expect(credit.mock.calls.map(([, orderIds]) => [...orderIds])).toEqual([
    [searched.orderId, anonymous.orderId],
  ]);
});

it('takes 1,000 orders and more than a megabyte in one request, and no more orders than that', async () => {
  const id = addSku();
  const lines = (count) => range(count).map(() => ({ id, quantity: 1, price: 1 }));
  const orders = [orderOf(lines(5000)), ...range(999).map(() => orderOf(lines(25)))];

  expect(await report(...orders)).toMatchObject({ stored: 1000 });
  expect(saleCountOf(id)).toBe(29_975);
  expect(await send(...orders, orderOf(lines(1)))).toMatchObject({ errors: [{ code: 'input.tooMany' }] });
});

it.each([
  ['orders[0].orderId', { orderId: '' }],
  ['orders[0].items', { items: [] }],
  ['orders[0].items[0].quantity', { items: [{ id: 1, quantity: -1 }] }],
  ['orders[0].items[0].qty', { items: [{ id: 1, qty: 2 }] }],
  ['orders[0].time', { time: '2026-01-01 10:00' }],
])('names a wrong %s', async (field, wrong) => {
  expect(await send(orderOf([{ id: 1 }], wrong))).toMatchObject({ code: 201, errors: [{ field }] });
});

it('is closed to shoppers and viewers', async () => {
  const sendWith = (headers) => call('/admin/list/orders', { orders: [] }, headers);

  expect(await sendWith({})).toMatchObject({ code: 208 });
  expect(await sendWith({ token: signStaffToken({ role: 'viewer' }) })).toMatchObject({ code: 209 });
  expect(await sendWith({ token: signStaffToken({ role: 'editor' }) })).toMatchObject({ code: 200 });
});

provokeEveryOverHttp('orders', {
  'reportedOrder.inexactId': () => send({ orderId: 2 ** 60, items: [{ id: 1 }] }),
  'reportedOrder.noSku': () => send(orderOf([{ quantity: 1 }])),
  'reportedOrder.futureTime': () => send(orderOf([{ id: 1 }], { time: '2099-01-01T00:00:00Z' })),
  'reportedOrder.tooManyItems': () =>
    send(...range(21).map(() => orderOf(range(5000).map(() => ({ id: 1 }))))),
});
