import { admin, ask } from '@huojia/testkit/admin';
import { call, dataOf, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { whileLocked, whileRetrying } from '@huojia/testkit/locked-rows';
import { sql } from '@huojia/testkit/servers';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { useProduct } from './use-product';

useProduct();

const batch = (items) => ask('batchUpdate', { items });
const priceOf = async (id) => Number((await sql('SELECT price FROM sku_info WHERE id = ?', [id]))[0].price);

it('a price or a stock needs neither the SPU nor the lock that imports hold', async () => {
  const { name, ids } = await importGoods([{ title: '草帽' }]);
  const { spuId } = await admin(`getSkuById/${ids[0]}`);
  const [keys] = await sql("SELECT id FROM write_lock WHERE name = 'keys'");

  await whileLocked('write_lock', [keys.id], () =>
    whileLocked('spu_info', [spuId], async () => {
      await updateSku({ id: ids[0], price: 11, stock: 1 });
      expect(await dataOf(batch([{ skuCode: `${name}-0`, price: 12, stock: 2 }]))).toMatchObject({
        updated: 1,
      });
    }),
  );
});

it('new SKUs that wait for their locked brand leave others the lock that codes and names need', async () => {
  const { ids } = await importGoods([{ title: '竹篮', brand: uniqueName() }]);
  const { spuId, tmId } = await admin(`getSkuById/${ids[0]}`);
  const create = () => ask('saveSkuInfo', { spuId, skuName: '竹筐', skuCode: uniqueName(), price: 1 });
  // MySQL cannot be told not to wait, so there each of them keeps the lock for a second.
  const [{ version }] = await sql('SELECT VERSION() AS version');

  const responses = await whileLocked('base_trademark', [tmId], () =>
    whileRetrying(version.includes('MariaDB') ? 8 : 1, create, async () => {
      for (let saves = 0; saves < 3; saves++) await admin('baseTrademark/save', { tmName: uniqueName() });
    }),
  );

  expect(responses.filter(({ status }) => status !== 503)).toEqual([]);
  await dataOf(create());
});

it('of two batches that wait for one SKU, the later price wins', async () => {
  const { name, ids } = await importGoods(range(22).map(() => ({ title: '竹席' })));
  const priced = (indexes, price) => batch(indexes.map((index) => ({ skuCode: `${name}-${index}`, price })));
  const waiting = [];

  await whileLocked('sku_info', ids.slice(0, 20), async () => {
    // Each batch has one free item, which shows that it has arrived.
    waiting.push(priced(range(21), 11));
    await eventually(async () => expect(await priceOf(ids[20])).toBe(11));
    waiting.push(priced([0, 21], 22));
    await eventually(async () => expect(await priceOf(ids[21])).toBe(22));
  });

  await Promise.all(waiting.map(dataOf));
  expect([await priceOf(ids[0]), await priceOf(ids[1])]).toEqual([22, 11]);
});

it('a batch whose rows stay locked saves the rest, names them, and asks to be sent again', async () => {
  const { name, ids } = await importGoods(range(21).map(() => ({ title: '木梳' })));
  const items = range(21).map((index) => ({ skuCode: `${name}-${index}`, price: 7 }));

  const [few, many] = await whileLocked('sku_info', ids.slice(0, 20), () =>
    Promise.all([batch([items[0]]), batch(items)]),
  );

  expect(few).toMatchObject({ status: 503, message: expect.stringContaining(`has locked ${name}-0. The`) });
  expect(many).toMatchObject({ status: 503, message: expect.stringContaining(`${name}-9 and 10 more`) });
  expect(await dataOf(batch(items))).toMatchObject({ updated: 20, unchanged: 1 });
});

it('an API key works while its own row is locked, and its use is recorded afterwards', async () => {
  const { id, key } = await admin('apiKeys', { name: uniqueName() });

  await whileLocked('api_key', [id], () =>
    dataOf(call('/admin/product/batchUpdate', { items: [] }, { token: key })),
  );

  await eventually(async () =>
    expect(await admin('apiKeys')).toContainEqual(
      expect.objectContaining({ id, lastUsed: expect.any(String) }),
    ),
  );
});
