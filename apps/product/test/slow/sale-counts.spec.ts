import { admin } from '@huojia/testkit/admin';
import { sql } from '@huojia/testkit/servers';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { postInner } from '../products';
import { usePublishedEvents } from '../published-events';
import { useProduct } from '../use-product';

useProduct();
const takeEvents = usePublishedEvents();

const count = async (...orders) => expect(await postInner('orders/count', { orders })).toBeNull();
const orderOf = (skuId, quantity, orderId = uniqueName()) => ({ orderId, items: [{ skuId, quantity }] });
const saleCountOf = async (skuId) => (await admin(`getSkuById/${skuId}`)).saleCount;

it('finds SKUs by id and by code, on sale or not, with the price in force', async () => {
  const code = uniqueName();
  const { ids } = await importGoods([
    { title: '铜锁', price: 20 },
    { title: '铁锁', sku: code },
    { title: '木锁' },
  ]);
  await admin(`cancelSale/${ids[1]}`);
  await admin('priceSchedules', {
    name: '特价',
    endTime: Date.now() + 600_000,
    items: [{ id: ids[0], price: 15.5 }],
  });

  expect(await postInner('orders/findSkus', { ids: [ids[0], 1e15], skuCodes: [code, uniqueName()] })).toEqual(
    [
      { id: ids[0], spuId: expect.any(Number), skuCode: expect.any(String), price: 1550 },
      { id: ids[1], spuId: expect.any(Number), skuCode: code, price: 1000 },
    ],
  );
});

it('counts an order once, however it is repeated, and publishes only what changed', async () => {
  const [skuId] = (await importGoods([{ title: '铜锁', saleCount: 5, stock: 9 }])).ids;
  const order = orderOf(skuId, 2);
  await takeEvents();

  await Promise.all(range(8).map(() => count(order, order)));

  expect(await admin(`getSkuById/${skuId}`)).toMatchObject({ saleCount: 7, stock: 9 });
  expect(await takeEvents()).toMatchObject([{ lane: 'edit', skuIds: [skuId] }]);
  await count(order, orderOf(skuId, 10), orderOf(skuId, 100), orderOf(1e15, 1));
  expect(await saleCountOf(skuId)).toBe(117);
});

it('counts only one of the orders that race with the same id and different goods', async () => {
  const { ids } = await importGoods(range(6).map((n) => ({ title: `锁 ${n}` })));
  const orderId = uniqueName();

  await Promise.all(ids.map((skuId) => count(orderOf(skuId, 1, orderId))));

  expect((await Promise.all(ids.map(saleCountOf))).toSorted()).toEqual([0, 0, 0, 0, 0, 1]);
});

it('remembers an order that had nothing to count, and stops at the largest count', async () => {
  const [skuId] = (await importGoods([{ title: '铜锁' }])).ids;
  const order = orderOf(skuId, 3);
  await count({ ...order, items: [] });
  await count(order);
  expect(await saleCountOf(skuId)).toBe(0);

  await sql('UPDATE sku_info SET sale_count = 2147483646 WHERE id = ?', [skuId]);
  await count(orderOf(skuId, 3));
  expect(await saleCountOf(skuId)).toBe(2_147_483_647);
});
