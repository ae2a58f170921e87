import { admin, ask } from '@huojia/testkit/admin';
import { updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { sql } from '@huojia/testkit/servers';
import { catalogueChecksums, skusUnder } from '@huojia/testkit/sheets';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { randomBytes } from 'node:crypto';
import { importRows, undoLastImport } from './catalogue-files';
import { useProduct } from './use-product';

useProduct();

describe('undoing an import', () => {
  it('keeps on sale what staff have priced since, and records what it puts back', async () => {
    const { name, ids } = await importGoods([{ title: '帽', price: 0, stock: 3 }]);
    await importRows([{ sku: `${name}-0`, price: 5, stock: 9 }]);
    await updateSku({ id: ids[0], price: 8 });

    await undoLastImport();

    expect(await skusUnder(name)).toMatchObject([{ price: 8, stock: 3, isSale: 1 }]);
    const history = await sql('SELECT new_stock FROM sku_change WHERE sku_id = ? ORDER BY id', ids);
    expect(history.map((change) => change.new_stock)).toEqual([9, 9, 3]);
  });

  it('restores long descriptions from a journal entry that takes several rows', async () => {
    const name = uniqueName();
    // Random text hardly compresses, and the entry holds both the old and the new descriptions.
    const describedRows = () =>
      range(9).map((at) => ({
        sku: `${name}-${at}`,
        title: name,
        price: 1,
        description: `x${randomBytes(72_000).toString('base64')}`,
      }));
    await importRows(describedRows());
    const before = await catalogueChecksums();
    expect(await importRows(describedRows(), { source: name })).toMatchObject({ updated: 9 });
    expect(
      await sql('SELECT j.id FROM import_journal j JOIN import_run r ON r.id = j.run_id WHERE source = ?', [
        name,
      ]),
    ).toHaveLength(2);

    expect(await undoLastImport()).toMatchObject({ reverted: 9, leftAlone: [], import: { steps: 1 } });

    expect(await catalogueChecksums()).toEqual(before);
  });

  it('removes every row that it created, including those of a product with no SKU', async () => {
    const name = uniqueName();
    const shared = {
      brand: name,
      brandLogo: '/logo.png',
      category: `${name} > 厨具 > 锅`,
      spuName: '铁锅',
      spuImages: '/spu.png',
      posters: '/poster.png',
    };
    const variant = (size) => ({
      ...shared,
      product: `${name}-1`,
      sku: `${name}-${size}`,
      title: '铁锅',
      price: 10,
      images: '/sku.png',
      [`attr:${name}`]: size,
      [`option:${name}码`]: size,
      spuOptions: '',
    });
    const withoutSku = { ...shared, product: `${name}-2`, spuOptions: `option:${name}色=红` };
    const before = await catalogueChecksums();
    expect(await importRows([variant('L'), variant('S'), withoutSku])).toMatchObject({
      created: 2,
      emptyProducts: { created: 1 },
      refused: [],
    });

    expect(await undoLastImport()).toMatchObject({ removed: 2, leftAlone: [] });

    expect(await catalogueChecksums()).toEqual(before);
  });

  it('keeps the journal of the last import only', async () => {
    const name = uniqueName();
    for (const price of [1, 2]) await importRows([{ sku: name, title: name, price }]);

    await eventually(async () =>
      expect(
        await sql(
          "SELECT created, updated FROM import_journal j JOIN import_run r ON r.id = j.run_id WHERE state <> 'running'",
        ),
      ).toEqual([{ created: 0, updated: 1 }]),
    );
  });

  it('reverts both parts of an import that was interrupted and run again', async () => {
    const name = uniqueName();
    const before = await catalogueChecksums();
    const send = async (sku) => {
      const { id } = await admin('import/runs', { source: name });
      await admin('import/rows', { runId: id, rows: [{ line: 2, sku, title: name, price: 1 }] });
      return id;
    };
    await send(`${name}-1`);
    const runId = await send(`${name}-2`);

    expect(await undoLastImport()).toMatchObject({ removed: 2, import: { source: name, isFinished: false } });

    expect(await catalogueChecksums()).toEqual(before);
    expect((await ask('import/rows', { runId, rows: [] })).message).toContain('has been undone');
  });
});
