import { admin, ask } from '@huojia/testkit/admin';
import { updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { sql } from '@huojia/testkit/servers';
import { catalogueChecksums, skusUnder } from '@huojia/testkit/sheets';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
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
