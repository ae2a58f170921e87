import { admin, ask } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { createConnection } from 'mysql2/promise';

jest.setTimeout(120_000);

const batch = (items) => ask('batchUpdate', { items });
const priceOf = async (id) => Number((await sql('SELECT price FROM sku_info WHERE id = ?', [id]))[0].price);

/** As an ERP does that has begun a transaction and gone to lunch. */
async function whileLocked(table, ids, work, url = settings.PRODUCT_MYSQL_URL) {
  const holder = await createConnection(url);
  try {
    await holder.query('BEGIN');
    for (const id of ids) await holder.query('SELECT id FROM ?? WHERE id = ? FOR UPDATE', [table, id]);
    return await work();
  } finally {
    await holder.end();
  }
}

/** Keeps this many requests open during the work, each repeated when it fails, as an impatient client does. */
async function whileRetrying(count, send, work) {
  let isOver = false;
  const responses = [];
  const clients = range(count).map(async (client) => {
    while (!isOver) responses.push(await send(client));
  });
  try {
    await eventually(() => expect(responses.length).toBeGreaterThanOrEqual(count));
    await work();
  } finally {
    isOver = true;
    await Promise.all(clients);
  }
  return responses;
}

it('only the writes that need a locked SKU wait for it, however many they are', async () => {
  const variant = (size) => ({ product: 'p', title: '雨衣', 'attr:号': size });
  const { name, within, ids } = await stock([
    variant('S'),
    variant('M'),
    ...range(40).map(() => ({ title: '雨伞' })),
  ]);
  const [locked, sibling, other, unread] = ids;
  const code = (place) => `${name}-${place}`;
  let waiting;

  await whileLocked('sku_info', [locked], async () => {
    const rows = range(30).map((place) => ({ line: place + 1, sku: code(place), stock: 5 }));
    waiting = [ask('import/rows', { rows })];
    const responses = await whileRetrying(
      40,
      () => ask('updateSkuInfo', { id: locked, skuName: '雨披' }),
      async () => {
        waiting.push(batch(range(42).map((place) => ({ skuCode: code(place), price: 20 }))));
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

it('a price or a stock needs neither the SPU nor the lock that imports hold', async () => {
  const { name, ids } = await stock([{ title: '草帽' }]);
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
  const { ids } = await stock([{ title: '竹篮', brand: uniqueName() }]);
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
  const { name, ids } = await stock(range(22).map(() => ({ title: '竹席' })));
  const priced = (places, price) => batch(places.map((place) => ({ skuCode: `${name}-${place}`, price })));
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
  const { name, ids } = await stock(range(21).map(() => ({ title: '木梳' })));
  const items = range(21).map((place) => ({ skuCode: `${name}-${place}`, price: 7 }));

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
