/** What the command adds to the import of an edited export. product's own tests cover the merge. */
import { updateSku } from '@huojia/testkit/api';
import { huojia, scratchFile } from '@huojia/testkit/home';
import { exportOf, importRows, runImport, sheetOf, skusUnder } from '@huojia/testkit/sheets';
import { stock } from '@huojia/testkit/stock';
import { writeFileSync } from 'node:fs';

it('prints a conflict, overwrites it when told to, and fails for rows that it rejects', async () => {
  const { name, ids } = await stock([{ title: '红茶' }, { title: '绿茶' }]);
  const rows = await exportOf(name);
  await updateSku({ id: ids[0], price: 15 });
  const edited = [{ ...rows[0], price: 20 }];

  const { stdout } = await huojia('import', scratchFile(sheetOf(edited)));

  expect(stdout).toContain(`Conflict, line 2, price: the shop's "15" is kept, and the file has "20"`);
  expect(await importRows(edited, '--overwrite')).toMatchObject({ status: 0, updated: 1, conflicts: [] });
  expect((await skusUnder(name))[0].price).toBe(20);
  const swapped = rows.map((row, index) => ({ ...row, exportStamp: rows[1 - index].exportStamp }));
  expect(await importRows(swapped)).toMatchObject({ status: 1, updated: 0 });
});

it('recognises a corrected file by its name, and undoes an import only under that name', async () => {
  const { name } = await stock([{ title: '手机', price: 899 }]);
  const [row] = await exportOf(name);
  const path = scratchFile('');

  for (const price of [8.99, 899]) {
    writeFileSync(path, sheetOf([{ ...row, price }]));
    expect(await runImport(path)).toMatchObject({ status: 0, updated: 1, conflicts: [] });
  }

  expect(await runImport('--undo', 'other.csv')).toMatchObject({ status: 1 });
  expect(await runImport('--undo', path)).toMatchObject({ reverted: 1 });
});

it('exports a workbook that it can import again', async () => {
  await stock([{ title: '白茶' }]);
  const path = scratchFile('', 'xlsx');

  expect(await huojia('export', path)).toMatchObject({ status: 0 });

  expect(await runImport(path, '--dry-run')).toMatchObject({ created: 0, updated: 0, conflicts: [] });
});
