import { admin, ask, newCategories } from '@huojia/testkit/admin';
import { credentials, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { whileLocked } from '@huojia/testkit/locked-rows';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { sql } from '@huojia/testkit/servers';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { BulkEditWorker } from '../src/catalogue/bulk-edits/bulk-edit.worker';
import { manySkus } from './many-skus';
import { usePublishedEvents } from './published-events';
import { useProduct } from './use-product';

const product = useProduct();
const takeEvents = usePublishedEvents();

const read = (id) => admin(`getSkuById/${id}`);
const fieldOf = async (ids, field) => (await Promise.all(ids.map(read))).map((sku) => sku[field]);
const newSkus = async (...rows) => (await importGoods(rows.map((row) => ({ title: '碗', ...row })))).ids;
const preview = (ids, change) => admin('bulkEdits/preview', { ids, change });
const itemsOf = async ({ id }, query = '') => (await admin(`bulkEdits/${id}/items?${query}`)).toReversed();
const start = ({ id }) => admin(`bulkEdits/${id}/start`, { confirm: true });
const waitFor = ({ id }, fields) =>
  eventually(async () => expect(await admin(`bulkEdits/${id}`)).toMatchObject(fields));

async function finish(edit) {
  await start(edit);
  await waitFor(edit, { state: 'done' });
  return admin(`bulkEdits/${edit.id}`);
}
const apply = async (ids, change) => finish(await preview(ids, change));

async function newBrand() {
  const tmName = uniqueName();
  await admin('baseTrademark/save', { tmName });
  return (await sql('SELECT id FROM base_trademark WHERE tm_name = ?', [tmName]))[0].id;
}

describe('a bulk edit', () => {
  it('previews a percentage without changing anything, and applies it once however often it is started', async () => {
    const ids = await newSkus({ price: 19.95 }, { price: 100 }, { price: 0.01 }, { price: 0 });
    const edit = await preview(ids, { pricePercent: -10 });

    expect(edit).toMatchObject({
      state: 'preview',
      field: 'price',
      pending: 2,
      unchanged: 2,
      largePriceChanges: 0,
    });
    expect(await itemsOf(edit)).toMatchObject([
      { skuId: ids[0], skuName: '碗', from: 19.95, to: 17.96 },
      { skuId: ids[1], from: 100, to: 90 },
    ]);
    expect(await fieldOf(ids, 'price')).toEqual([19.95, 100, 0.01, 0]);
    expect(await admin('bulkEdits')).not.toContainEqual(expect.objectContaining({ id: edit.id }));

    await takeEvents();
    await Promise.all(range(4).map(() => start(edit)));
    await waitFor(edit, { state: 'done', updated: 2, pending: 0 });
    expect(await start(edit)).toMatchObject({ state: 'done', updated: 2 });
    expect(await fieldOf(ids, 'price')).toEqual([17.96, 90, 0.01, 0]);
    expect(await admin(`history?skuId=${ids[1]}`)).toMatchObject([
      { oldPrice: 100, newPrice: 90, actor: `staff:${credentials.username}` },
    ]);
    expect(await takeEvents()).toMatchObject([{ lane: 'edit', skuIds: ids.slice(0, 2) }]);
    expect(await admin('bulkEdits')).toContainEqual(expect.objectContaining({ id: edit.id }));
  });

  it('does not start large changes of price or withdrawals until they are confirmed', async () => {
    const ids = await newSkus({ price: 10 }, { price: 30 }, { price: 100 });
    const priced = await preview(ids, { price: 25 });
    const free = await preview(ids, { price: 0 });
    const withdrawn = await preview(ids, { isSale: false });

    expect(await itemsOf(priced, 'only=warned')).toMatchObject([{ skuId: ids[0] }, { skuId: ids[2] }]);
    expect([priced, free, withdrawn]).toMatchObject([
      { largePriceChanges: 2 },
      { withdrawals: 3 },
      { withdrawals: 3 },
    ]);
    for (const { id } of [priced, free, withdrawn])
      expect((await ask(`bulkEdits/${id}/start`, {})).errors).toMatchObject([
        { code: 'bulkEdit.unconfirmed' },
      ]);
    await finish(free);
    expect(await read(ids[0])).toMatchObject({ price: 0, isSale: 0, awaitsPrice: true });
  });

  it('changes stock, shelf state and tags, and skips the SKUs that cannot take the change', async () => {
    const ids = await newSkus({ stock: 5, tags: ['旧款', 'Sale'] }, { price: 0 });

    expect(await apply(ids, { stockDelta: -2 })).toMatchObject({ updated: 1, skipped: 1 });
    expect(await fieldOf(ids, 'stock')).toEqual([3, null]);
    await apply([ids[0]], { stockDelta: -10 });
    expect(await fieldOf(ids, 'stock')).toEqual([0, null]);
    await apply(ids, { stock: 40 });
    await apply([ids[0]], { stock: '' });
    expect(await fieldOf(ids, 'stock')).toEqual([null, 40]);

    await apply(ids, { isSale: false });
    expect(await fieldOf(ids, 'awaitsPrice')).toEqual([undefined, undefined]);
    expect(await apply(ids, { isSale: true })).toMatchObject({ updated: 1, skipped: 1 });
    expect(await fieldOf(ids, 'isSale')).toEqual([1, 0]);

    await apply(ids, { addTags: ['双11', 'sale'] });
    await apply(ids, { removeTags: ['旧款'] });
    expect(await fieldOf(ids, 'tags')).toEqual([
      ['Sale', '双11'],
      ['双11', 'sale'],
    ]);
  });

  it('moves a product to a brand or a category once all of its SKUs are there', async () => {
    const ids = await newSkus({ product: 'a', 'attr:颜色': '白' }, { product: 'a', 'attr:颜色': '蓝' });
    const [tmId, [, , category3Id]] = [await newBrand(), await newCategories()];
    const readProduct = async () => admin(`getSpuById/${(await read(ids[0])).spuId}`);

    await apply([ids[0]], { tmId });
    expect(await fieldOf(ids, 'tmId')).toEqual([tmId, null]);
    expect(await readProduct()).toMatchObject({ tmId: null });
    expect(await apply(ids, { tmId })).toMatchObject({ updated: 1, unchanged: 1 });
    await apply(ids, { category3Id });
    expect(await fieldOf(ids, 'category3Id')).toEqual([category3Id, category3Id]);
    expect(await readProduct()).toMatchObject({ tmId, category3Id });
    await apply(ids, { tmId: '' });
    expect(await readProduct()).toMatchObject({ tmId: null });
  });

  it("keeps a colleague's change to the same field since the preview, and names the SKU", async () => {
    const ids = await newSkus({}, {});
    const edit = await preview(ids, { pricePercent: 10 });
    await updateSku({ id: ids[0], price: 12 });
    await updateSku({ id: ids[1], stock: 3 });

    expect(await finish(edit)).toMatchObject({ updated: 1, skipped: 1 });
    expect(await Promise.all(ids.map(read))).toMatchObject([{ price: 12 }, { price: 11, stock: 3 }]);
    expect(await itemsOf(edit, 'only=skipped')).toMatchObject([
      { skuId: ids[0], error: { code: 'bulkEdit.changedSincePreview' } },
    ]);
  });

  it('goes past a locked SKU and comes back to it, unless the edit is stopped', async () => {
    const ids = await newSkus({}, {}, {}, {});
    const [kept, stopped] = [
      await preview(ids.slice(0, 2), { price: 11 }),
      await preview(ids.slice(2), { price: 11 }),
    ];

    await whileLocked('sku_info', [ids[0], ids[2]], async () => {
      for (const edit of [stopped, kept]) {
        await start(edit);
        await waitFor(edit, { state: 'running', updated: 1, pending: 1 });
      }
      await admin(`bulkEdits/${stopped.id}/stop`, {});
      // Edits are applied in turn, so once a later one is done, no batch of the stopped one is in progress.
      await apply([ids[1]], { stock: 1 });
    });

    await waitFor(kept, { state: 'done', updated: 2 });
    expect(await start(stopped)).toMatchObject({ state: 'stopped', pending: 1 });
    expect(await fieldOf(ids, 'price')).toEqual([11, 11, 10, 11]);
  });

  it('changes all that a filter finds, in several transactions on the bulk lane', async () => {
    const filter = { keyword: await manySkus(1201) };
    await takeEvents();

    expect(
      await finish(await admin('bulkEdits/preview', { filter, change: { pricePercent: 50 } })),
    ).toMatchObject({ updated: 1201 });
    expect(await sql('SELECT DISTINCT price FROM sku_info WHERE sku_name = ?', [filter.keyword])).toEqual([
      { price: '15.00' },
    ]);
    const events = (await takeEvents()).filter(({ skuIds }) => skuIds.length > 0);
    expect(events.map(({ lane, skuIds }) => `${lane} ${skuIds.length}`)).toEqual([
      'bulk 500',
      'bulk 500',
      'bulk 201',
    ]);
  });

  it('cannot be started from an old preview, which is then pruned', async () => {
    const ids = await newSkus({});
    const [old, fresh] = [await preview(ids, { price: 11 }), await preview(ids, { price: 12 })];
    await sql('UPDATE bulk_edit SET create_time = NOW() - INTERVAL 3 HOUR WHERE id = ?', [old.id]);

    expect((await ask(`bulkEdits/${old.id}/start`, {})).errors).toMatchObject([
      { code: 'bulkEdit.notFound' },
    ]);
    while (await product.get(BulkEditWorker).pruneBatch());
    expect(await sql('SELECT edit_id AS id FROM bulk_edit_item WHERE sku_id = ?', ids)).toEqual([
      { id: fresh.id },
    ]);
  });
});

describe('an inline edit', () => {
  const edit = (id, fields) => ask('updateSkuIfUnchanged', { id, ...fields });

  it('is refused if its field has changed, even when it sets the value that was read', async () => {
    const [id] = await newSkus({ stock: 8 });
    await updateSku({ id, stock: 5, price: 11 });

    expect((await edit(id, { stock: 8, expected: { stock: 8 } })).errors).toMatchObject([
      { code: 'inlineEdit.stale', params: { field: 'stock', current: 5 } },
    ]);
    const retry = () => edit(id, { stock: 8, expected: { stock: 5 } });
    expect([await retry(), await retry()]).toMatchObject(Array(2).fill({ data: { stock: 8, price: 11 } }));
    expect((await admin(`history?skuId=${id}`)).map(({ newStock }) => newStock)).toEqual([8, 5]);
  });

  it('sets and clears a barcode, and holds a very large change of price until it is confirmed', async () => {
    const [id] = await newSkus({});
    await edit(id, { barcode: '6901234', expected: { barcode: '' } });
    await edit(id, { price: 1000, expected: { price: 10 } });
    expect(await read(id)).toMatchObject({ barcode: '6901234', price: 10 });

    await edit(id, {
      price: 1000,
      barcode: '',
      expected: { price: 10, barcode: '6901234' },
      confirmPrice: true,
    });
    expect(await read(id)).toMatchObject({ barcode: null, price: 1000 });
  });
});

async function skippedAtPreview(row, change) {
  return itemsOf(await preview(await newSkus(row), change));
}

async function skippedAfter(change, interfere) {
  const ids = await newSkus({});
  const edit = await preview(ids, change);
  await interfere(ids[0]);
  return itemsOf(await finish(edit));
}

provokeEveryOverHttp(
  'updates',
  {
    'bulkEdit.noGoods': () => ask('bulkEdits/preview', { ids: [], change: { price: 1 } }),
    'bulkEdit.notOneChange': () => ask('bulkEdits/preview', { ids: [1], change: { price: 1, stock: 1 } }),
    'bulkEdit.notFound': () => ask('bulkEdits/999999999'),
    'bulkEdit.unconfirmed': async () =>
      ask(`bulkEdits/${(await preview(await newSkus({}), { price: 99 })).id}/start`, {}),
    'bulkEdit.unpriced': () => skippedAtPreview({ price: 0 }, { isSale: true }),
    'bulkEdit.untrackedStock': () => skippedAtPreview({}, { stockDelta: 1 }),
    'bulkEdit.outOfRange': () => skippedAtPreview({ price: 9e9 }, { pricePercent: 50 }),
    'bulkEdit.changedSincePreview': () => skippedAfter({ price: 11 }, (id) => updateSku({ id, price: 12 })),
    'bulkEdit.deletedSincePreview': () =>
      skippedAfter({ price: 11 }, (id) => admin(`deleteSku/${id}`, undefined, 'DELETE')),
    'bulkEdit.targetDeleted': async () => {
      const tmId = await newBrand();
      return skippedAfter({ tmId }, () => admin(`baseTrademark/remove/${tmId}`, undefined, 'DELETE'));
    },
    'inlineEdit.deleted': () => ask('updateSkuIfUnchanged', { id: 999_999_999, expected: {} }),
    'inlineEdit.stale': async () =>
      ask('updateSkuIfUnchanged', { id: (await newSkus({}))[0], stock: 1, expected: { stock: 2 } }),
    'inlineEdit.largePriceChange': async () =>
      ask('updateSkuIfUnchanged', { id: (await newSkus({}))[0], price: 1, expected: {} }),
  },
  ['bulkEdit.', 'inlineEdit.'],
);
