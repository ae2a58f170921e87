import { admin } from '@huojia/testkit/admin';
import { call, dataOf, staffToken } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { whileLocked } from '@huojia/testkit/locked-rows';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { sql } from '@huojia/testkit/servers';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { useProduct } from './use-product';

useProduct();

const send = async (items, headers = {}) =>
  call('/admin/product/batchUpdate', { items }, { token: await staffToken(), ...headers });
const update = (items, headers?) => dataOf(send(items, headers));
const read = (id) => admin(`getSkuById/${id}`);
const stockOf = async (id) => (await read(id)).stock;
const reasonsOf = ({ refused }) => Object.fromEntries(refused.map(({ index, reason }) => [index, reason]));
const newKey = () => ({ 'Idempotency-Key': uniqueName() });
const newApiKey = async () => (await admin('apiKeys', { name: uniqueName() })).key;

const newSku = async (row = {}) => (await importGoods([{ title: '甲', ...row }])).ids[0];

// This batch waits 10 s for its row, so it is sent first, and waits while the other tests run.
let lockedBatch;
beforeAll(async () => {
  const id = await newSku({ stock: 1 });
  lockedBatch = whileLocked('sku_info', [id], () =>
    send([{ id, stockDelta: 1 }], { 'accept-language': 'zh' }),
  );
});
afterAll(() => lockedBatch);

it('finds a SKU by its id, its code or its barcode', async () => {
  const barcode = uniqueName();
  const { name, ids } = await importGoods([{ title: '甲' }, { title: '乙' }, { title: '丙', barcode }]);

  const outcome = await update([
    { id: String(ids[0]), price: 11 },
    { skuCode: `${name}-1`, price: 12 },
    { barcode, price: 13 },
  ]);

  expect(outcome).toEqual({ updated: 3, unchanged: 0, unpriced: [], refused: [] });
  expect(await Promise.all(ids.map(read))).toMatchObject([{ price: 11 }, { price: 12 }, { price: 13 }]);
});

it('refuses an item whose keys name no SKU, or several, or one that another item has', async () => {
  const barcode = uniqueName();
  const { name, ids } = await importGoods([{ title: '甲' }, { title: '乙' }]);
  await sql('UPDATE sku_info SET barcode = ? WHERE id IN (?)', [barcode, ids]);

  const outcome = await update([
    { price: 11 },
    { id: 2 ** 52, price: 11 },
    { barcode, price: 11 },
    { id: ids[0], skuCode: `${name}-1`, price: 11 },
    { skuCode: `${name}-1`, barcode, price: 12 },
    { id: ids[1], price: 13 },
  ]);

  expect(reasonsOf(outcome)).toEqual({
    0: 'skuCode: is required, unless the item has an id or a barcode',
    1: 'id: no SKU has this id',
    2: `barcode: 2 stored SKUs have this barcode (ids ${ids.join(', ')}). Name one by its id`,
    3: 'skuCode: is not that of the SKU with this id',
    5: 'id: the item at index 4 names the same SKU',
  });
  expect(await Promise.all(ids.map(read))).toMatchObject([{ price: 10 }, { price: 12 }]);
});

it('adds deltas to the stock, several for one SKU too, and records them in the history', async () => {
  const { name, ids } = await importGoods([
    { title: '甲', stock: 5 },
    { title: '乙' },
    { title: '丙', stock: 2 ** 31 - 1 },
  ]);

  const outcome = await update([
    { id: ids[0], stockDelta: -2 },
    { skuCode: `${name}-0`, stockDelta: '-4' },
    { id: ids[1], stockDelta: 1 },
    { id: ids[2], stockDelta: 1 },
    { id: ids[2], stockDelta: 1, stock: 3 },
  ]);

  expect(outcome.updated).toBe(2);
  expect(reasonsOf(outcome)).toEqual({
    2: expect.stringContaining('not tracked'),
    3: expect.stringContaining('beyond'),
    4: 'stockDelta: cannot go with stock',
  });
  expect(await Promise.all(ids.map(stockOf))).toEqual([-1, null, 2 ** 31 - 1]);
  expect(await admin(`history?skuId=${ids[0]}`)).toMatchObject([{ oldStock: 5, newStock: -1 }]);
});

describe('an idempotency key', () => {
  it('makes retries return the first response and change nothing, even at the same time', async () => {
    const { name, ids } = await importGoods([{ title: '甲', stock: 100 }]);
    const key = newKey();
    const items = [
      { skuCode: `${name}-0`, stockDelta: -1 },
      { skuCode: `${name}-new`, stockDelta: -7 },
    ];

    const concurrent = await Promise.all(range(8).map(() => update(items, key)));
    // The code that was unknown now exists, and the other is gone.
    await admin('updateSkuInfo', { id: ids[0], skuCode: `${name}-new` });
    const later = await update(
      items.map(({ skuCode, stockDelta }) => ({ stockDelta, skuCode })),
      key,
    );

    expect(concurrent[0]).toMatchObject({ updated: 1, refused: [{ index: 1 }] });
    expect([...concurrent, later]).toEqual(Array(9).fill(concurrent[0]));
    expect(await stockOf(ids[0])).toBe(99);
  });

  it('is refused for other items, and belongs to its caller', async () => {
    const { ids } = await importGoods([{ title: '甲', stock: 100 }]);
    const key = newKey();
    await update([{ id: ids[0], stockDelta: -1 }], key);

    const reused = await send([{ id: ids[0], stockDelta: -2 }], key);
    await update([{ id: ids[0], stockDelta: -1 }], { ...key, token: await newApiKey() });

    expect(reused).toMatchObject({
      code: 201,
      message: expect.stringContaining('Idempotency-Key: has been used'),
    });
    expect(await stockOf(ids[0])).toBe(98);
  });

  it('lets a batch that was saved in part be finished, where a batch with no key names what to send again', async () => {
    const { ids } = await importGoods(['甲', '乙', '丙', '丁'].map((title) => ({ title, stock: 10 })));
    const [withKey, withoutKey] = [ids.slice(0, 2), ids.slice(2)].map((pair) =>
      pair.map((id) => ({ id, stockDelta: -1 })),
    );
    const key = newKey();

    const [first, unkeyed] = await whileLocked('sku_info', [ids[1], ids[3]], () =>
      Promise.all([send(withKey, key), update(withoutKey)]),
    );

    expect(first.code).toBe(503);
    expect(unkeyed).toMatchObject({
      updated: 1,
      refused: [{ index: 1, reason: expect.stringContaining('locked') }],
    });
    expect(await update(withKey, key)).toMatchObject({ updated: 2, refused: [] });
    expect(await Promise.all(ids.map(stockOf))).toEqual([9, 9, 9, 10]);
  });
});

it('refuses an item whose SKU loses its code while the item waits for it', async () => {
  const { name, ids } = await importGoods([{ title: '甲' }, { title: '乙' }]);
  let sent;

  await whileLocked('sku_info', [ids[0]], async (holder) => {
    sent = update([0, 1].map((index) => ({ skuCode: `${name}-${index}`, price: 11 })));
    await eventually(async () => expect((await read(ids[1])).price).toBe(11));
    await holder.query('UPDATE sku_info SET sku_code = NULL WHERE id = ?', [ids[0]]);
    await holder.query('COMMIT');
  });

  expect(reasonsOf(await sent)).toEqual({ 0: 'skuCode: no SKU has this code' });
  expect((await read(ids[0])).price).toBe(10);
});

describe('the price guard', () => {
  it('holds back the whole item until its price is confirmed', async () => {
    const { ids } = await importGoods(
      ['甲', '乙', '丙', '丁'].map((title) => ({ title, price: 849, stock: 5 })),
    );
    const prices = [0.01, 84_900, 169.8, 0];
    const items = ids.map((id, index) => ({ id, price: prices[index], stockDelta: -1 }));

    const held = await update(items);

    expect(held).toMatchObject({
      updated: 2,
      refused: [
        { index: 0, needsConfirmation: true, reason: expect.stringContaining('from 849 to 0.01') },
        { index: 1, needsConfirmation: true },
      ],
    });
    expect(await read(ids[0])).toMatchObject({ price: 849, stock: 5 });
    await update([{ ...items[0], confirmPrice: true }]);
    expect(await read(ids[0])).toMatchObject({ price: 0.01, stock: 4 });
  });

  it("asks a program that uses updateSkuInfo too, but not gmall's admin", async () => {
    const { ids } = await importGoods([{ title: '甲', price: 849 }]);
    const token = await newApiKey();
    const save = (sku) => call('/admin/product/updateSkuInfo', { id: ids[0], ...sku }, { token });

    expect(await save({ price: 0.01 })).toMatchObject({
      code: 201,
      message: expect.stringContaining('confirmPrice'),
    });
    expect((await read(ids[0])).price).toBe(849);
    await dataOf(save({ price: 0.01, confirmPrice: true }));
    await admin('updateSkuInfo', { id: ids[0], price: 849 });
    expect((await read(ids[0])).price).toBe(849);
  });
});

it("words an item's reason in the caller's language, also when a retry returns the stored result", async () => {
  const key = newKey();
  const items = [{ skuCode: '无此货号', price: 1 }];
  const errors = [
    { code: 'batch.noSuchSku', params: { key: 'skuCode', value: '无此货号' }, field: 'skuCode' },
  ];

  expect((await update(items, key)).refused).toMatchObject([
    { reason: 'skuCode: no SKU has this code', errors },
  ]);
  expect((await update(items, { ...key, 'accept-language': 'zh' })).refused).toMatchObject([
    { reason: '货号：没有货号为“无此货号”的 SKU，请核对后重试', errors },
  ]);
});

provokeEveryOverHttp(
  'updates',
  {
    'batch.noKey': () => send([{ price: 1 }]),
    'batch.deltaWithStock': () => send([{ id: 1, stock: 1, stockDelta: 1 }]),
    'batch.noSuchSku': () => send([{ barcode: uniqueName() }]),
    'batch.keysDisagree': async () => send([{ id: await newSku(), skuCode: 'other' }]),
    'batch.severalSkus': async () => {
      const barcode = uniqueName();
      await sql('UPDATE sku_info SET barcode = ? WHERE id IN (?)', [
        barcode,
        [await newSku(), await newSku()],
      ]);
      return send([{ barcode }]);
    },
    'batch.repeatedSku': async () => send(Array(2).fill({ id: await newSku(), price: 11 })),
    'batch.untrackedStock': async () => send([{ id: await newSku(), stockDelta: 1 }]),
    'batch.stockOutOfRange': async () => send([{ id: await newSku({ stock: 2 ** 31 - 1 }), stockDelta: 1 }]),
    'batch.locked': () => lockedBatch,
    'batch.codeMoved': async () => {
      const { name, ids } = await importGoods([{ title: '甲' }, { title: '乙' }, { title: '丙' }]);
      return whileLocked('sku_info', [ids[0]], async (holder) => {
        const sent = send([0, 1].map((index) => ({ skuCode: `${name}-${index}`, price: 11 })));
        await eventually(async () => expect((await read(ids[1])).price).toBe(11));
        await holder.query('UPDATE sku_info SET sku_code = IF(id = ?, NULL, ?) WHERE id IN (?)', [
          ids[0],
          `${name}-0`,
          [ids[0], ids[2]],
        ]);
        await holder.query('COMMIT');
        return sent;
      });
    },
  },
  ['batch.'],
);
