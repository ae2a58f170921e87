import { admin } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { idsOf, stock, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';

it("takes a checkout's large load of orders twice, counts it once, and recommends from it", async () => {
  const { name, within, ids } = await stock([{ title: '茶壶' }, { title: '雨伞' }, { title: '键盘' }]);
  const { key } = await admin('apiKeys', { name: uniqueName(), scopes: ['payments'] });
  // The body is larger than the usual limit of the gateway, of list and of product.
  const items = [{ id: ids[0] }, ...range(49).map(() => ({ skuCode: `${name}-2`, quantity: 2 }))];
  const orders = range(1000).map((n) => ({ orderId: `${name}-${n}`, items }));
  const report = () => dataOf(call('/admin/list/orders', { orders }, { authorization: `Bearer ${key}` }));

  const outcomes = await Promise.all([report(), report()]);

  expect(outcomes.map(({ stored }) => stored).toSorted()).toEqual([0, 1000]);
  await eventually(async () => {
    const { goodsList } = await search({ ...within, order: '5:desc' });
    expect(goodsList.map(({ saleCount }) => saleCount)).toEqual([98_000, 1000, 0]);
  });
  await dataOf(asStaff('/admin/list/learn', {}));
  const recommended = await dataOf(call(`/api/list/recommendations?skuId=${ids[0]}&model=bought-together`));
  expect(recommended.boughtTogetherCount).toBe(1);
  expect(idsOf(recommended)[0]).toBe(ids[2]);
});
