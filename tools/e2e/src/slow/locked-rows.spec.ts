import { admin, ask } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import { whileLocked, whileRetrying } from '@huojia/testkit/locked-rows';
import { sql } from '@huojia/testkit/servers';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';

jest.setTimeout(120_000);

const batch = (items) => ask('batchUpdate', { items });
const priceOf = async (id) => Number((await sql('SELECT price FROM sku_info WHERE id = ?', [id]))[0].price);

it('only the writes that need a locked SKU wait for it, however many they are', async () => {
  const variant = (size) => ({ product: 'p', title: '雨衣', 'attr:号': size });
  const { name, within, ids } = await stock([
    variant('S'),
    variant('M'),
    ...range(40).map(() => ({ title: '雨伞' })),
  ]);
  const [locked, sibling, other, unread] = ids;
  const code = (index) => `${name}-${index}`;
  let waiting;

  await whileLocked('sku_info', [locked], async () => {
    const rows = range(30).map((index) => ({ line: index + 1, sku: code(index), stock: 5 }));
    waiting = [ask('import/rows', { rows })];
    const responses = await whileRetrying(
      40,
      () => ask('updateSkuInfo', { id: locked, skuName: '雨披' }),
      async () => {
        waiting.push(batch(range(42).map((index) => ({ skuCode: code(index), price: 20 }))));
        waiting.push(...range(20).map(() => batch([{ skuCode: code(0), price: 20 }])));
        await eventually(async () => expect(await priceOf(ids[41])).toBe(20), 8000);

        expect(await dataOf(batch([{ skuCode: code(2), price: 31 }]))).toMatchObject({ updated: 1 });
        await updateSku({ id: sibling, price: 32, skuName: '大雨衣' });
        await updateSku({ id: other, skuCode: uniqueName() });
        await admin('baseTrademark/save', { tmName: uniqueName() });
        expect((await itemPage(unread)).skuInfo.id).toBe(unread);
        await dataOf(call('/api/product/getBaseCategoryList'));
        await dataOf(asStaff('/admin/list/sync'));
        await eventually(async () => expect((await search({ ...within, priceMin: 31 })).total).toBe(2));
        expect(await priceOf(locked)).toBe(10);
      },
    );
    expect(responses.filter(({ status }) => status !== 503)).toEqual([]);
    expect(responses.map(({ message }) => message)).toContain(
      'Another transaction has locked a row that this change needs; try again shortly',
    );
  });

  for (const response of await Promise.all(waiting)) expect(response).toMatchObject({ code: 200 });
  expect(await admin(`getSkuById/${locked}`)).toMatchObject({ price: 20, stock: 5, skuName: '雨衣' });
});

it("sales that wait for a locked SKU hold up no other sale, and take none of the SKU's stock", async () => {
  const { ids } = await stock(['斗笠', '蓑衣'].map((title) => ({ title, stock: 100 })));
  const startTime = Date.now() + 3_600_000;
  const create = (skuId) =>
    asStaff('/admin/activity/sales', { skuId, price: 1, stock: 1, startTime, endTime: startTime + 60_000 });
  const stockOf = async (id) => (await admin(`getSkuById/${id}`)).stock;

  await whileLocked('sku_info', [ids[0]], async () => {
    const responses = await whileRetrying(
      40,
      () => create(ids[0]),
      async () => {
        const { id } = await dataOf(create(ids[1]));
        expect(await stockOf(ids[1])).toBe(99);
        await dataOf(asStaff(`/admin/activity/sales/${id}/stop`, {}));
        await eventually(async () => expect(await stockOf(ids[1])).toBe(100));
      },
    );
    expect(responses.filter(({ status }) => status !== 503)).toEqual([]);
  });

  // The lock on the row puts this behind any request that product has not yet given up.
  await updateSku({ id: ids[0], price: 11 });
  await eventually(async () => expect(await stockOf(ids[0])).toBe(100));
});

it('plain updates of a locked row leave other services their connections, and none commits late', async () => {
  const { id } = await dataOf(asStaff('/admin/activity/blocklist', { address: '203.0.113.77' }));
  const url = settings.ACTIVITY_MYSQL_URL;
  const remove = () => asStaff(`/admin/activity/blocklist/${id}`, undefined, 'DELETE');

  await whileLocked(
    'blocked_address',
    [id],
    async () => {
      await whileRetrying(40, remove, async () => {
        await dataOf(asStaff('/admin/activity/blocklist'));
        const added = await dataOf(asStaff('/admin/activity/blocklist', { address: '203.0.113.78' }));
        await dataOf(asStaff(`/admin/activity/blocklist/${added.id}`, undefined, 'DELETE'));
      });
      const deletes = "SELECT id FROM information_schema.processlist WHERE info LIKE 'DELETE FROM blocked%'";
      await eventually(async () => expect(await sql(deletes, [], url)).toEqual([]), 5000);
    },
    url,
  );

  await dataOf(remove());
});
