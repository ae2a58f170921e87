import { importCatalogue, openCatalogue } from '@huojia/catalogue-file';
import { admin, ask } from '@huojia/testkit/admin';
import { updateSku } from '@huojia/testkit/api';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { sql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { Readable } from 'node:stream';
import { exportOf, importRows, shop, undoLastImport } from './catalogue-files';
import { useProduct } from './use-product';

useProduct();

const language = 'zh';
const load = (rows, options?) => importRows(rows, { language, ...options });
const tea = (fields?) => ({ sku: uniqueName(), title: '茶', price: 5, ...fields });
const send = (rows, batch?) =>
  ask('import/rows', { rows: rows.map((row, index) => ({ line: index + 2, ...row })), ...batch });
const tryOut = (...rows) => send(rows, { dryRun: true });
const values = (count, nameOf) => range(count).map((each) => ({ name: nameOf(each), value: `值${each}` }));

/** The rows of one export, of which each provocation takes its own. */
let exported;
const category = uniqueName();
const takeRow = () => exported.pop();
const idOf = async ({ sku }) => (await sql('SELECT id FROM sku_info WHERE sku_code = ?', [sku]))[0].id;

beforeAll(async () => {
  await importRows(range(14).map(() => tea({ category })));
  exported = await exportOf(category);
});

async function repriced() {
  const row = takeRow();
  await updateSku({ id: await idOf(row), price: 6 });
  return row;
}

provokeEveryOverHttp(
  'imports',
  {
    'import.unknownField': () => tryOut(tea({ colour: '红' })),
    'import.repeatedOption': () => tryOut(tea({ options: values(2, () => '颜色') })),
    'import.required': () => tryOut({ sku: uniqueName() }),
    'import.tooManyValues': () => tryOut(tea({ attrs: values(501, () => '型号') })),
    'import.tooManyAttributes': () => tryOut(tea({ attrs: values(101, String) })),
    'import.productFull': async () => {
      const product = uniqueName();
      await send([tea({ product })]);
      const [[id, categoryId]] = (
        await sql('SELECT id, category3_id FROM spu_info WHERE spu_code = ?', [product])
      ).map(Object.values);
      const others = range(2499).map((each) => [id, categoryId, `${product}-${each}`, '满', 1]);
      await sql('INSERT INTO sku_info (spu_id, category3_id, sku_code, sku_name, price) VALUES ?', [others]);
      return tryOut(tea({ product })).finally(() =>
        sql("DELETE FROM sku_info WHERE spu_id = ? AND sku_name = '满'", [id]),
      );
    },
    'import.repeatedKey': () => tryOut(...Array(2).fill(tea())),
    'import.severalMatches': async () => {
      const { sku } = tea();
      await load([tea({ sku, title: '红' }), tea({ sku, title: '蓝' })]);
      return tryOut({ sku, price: 9 });
    },
    'import.unpriced': () => load([tea({ price: 0 })]),
    'import.alteredStamp': () => tryOut(tea({ exportStamp: 'h1' })),
    'import.repeatedStamp': () => {
      const { sku, exportStamp } = takeRow();
      return tryOut({ sku, exportStamp, price: 8 }, { sku, exportStamp, price: 9 });
    },
    'import.duplicateExportedRow': () =>
      send([tea({ exportStamp: takeRow().exportStamp, keys: [] })], { overwrite: true }),
    'import.stampOfOtherSku': () => load([{ ...takeRow(), sku: takeRow().sku, title: '别的' }]),
    'import.codeTaken': () => load([{ ...takeRow(), sku: takeRow().sku }]),
    'import.codeEdited': () => load([{ ...takeRow(), sku: uniqueName() }]),
    'import.takenForNewSku': () => load([{ ...takeRow(), sku: uniqueName(), title: '别的' }]),
    'import.changedByOtherFile': async () => {
      const row = takeRow();
      await load([{ ...row, price: 7 }]);
      return load([row]);
    },
    'import.deletedSinceExport': async () => {
      const row = takeRow();
      await sql('DELETE FROM sku_info WHERE id = ?', [await idOf(row)]);
      return load([row]);
    },
    'import.conflict': async () => load([{ ...(await repriced()), price: 7 }]),
    'import.noEditLeft': async () => load([await repriced()]),
    'import.noSuchRun': () => send([], { runId: 2 ** 40 }),
    'import.undoneMeanwhile': async () => {
      const { id: runId } = await admin('import/runs', { source: uniqueName() });
      for (const row of [tea(), tea()]) await send([row], { runId });
      await admin(`import/runs/${runId}/undo`, {});
      return send([], { runId });
    },
    'import.notLast': () => ask(`import/runs/${2 ** 40}/undo`, {}),
    'import.massChange': async () => {
      const rows = range(5).map(() => tea());
      await load(rows);
      // The tests share a database, so the shop is made to look as small as this file.
      const get = async () => ({ onSale: 5 });
      return importWith({ ...shop, get }, `sku,price\n${rows.map(({ sku }) => `${sku},0`).join('\n')}`, {
        dryRun: true,
      });
    },
    'import.unindexable': () => {
      const pending = {
        skuIds: [],
        unindexable: [{ id: '7', reason: 'its price is too large' }],
        bulkIndexedAt: 0,
      };
      const post = async (path, ...rest) =>
        path === '/admin/list/pending' ? pending : shop.post(path, ...rest);
      return importWith({ ...shop, post }, `sku,title,price\n${uniqueName()},茶,5`);
    },
    'import.leftAlone': async () => {
      const row = tea({ brand: uniqueName() });
      await load([row]);
      await updateSku({ id: await idOf(row), price: 6 });
      return undoLastImport({ language });
    },
    'import.gmallIdTaken': async () => {
      const id = await idOf(exported[0]);
      return ask('import/gmall/claim', { dryRun: true, idRanges: { sku_info: { lowest: id, highest: id } } });
    },
    'import.gmallIdNotClaimed': () =>
      ask('import/gmall/page', {
        dryRun: false,
        table: 'base_category1',
        after: 0,
        upTo: 1,
        refusedIds: [],
        rows: { base_category1: [{ id: 2 ** 50, name: '茶' }] },
      }),
    'import.gmallRowKept': async () => {
      const row = tea({ brand: uniqueName() });
      await load([row]);
      const [{ id }] = await sql('SELECT id FROM base_trademark WHERE tm_name = ?', [row.brand]);
      // A real claim would raise the ids of every other test's goods.
      await sql("INSERT INTO gmall_range (table_name, lowest, highest) VALUES ('base_trademark', ?, ?)", [
        id,
        id,
      ]);
      return ask('import/gmall/remove', { table: 'base_trademark', ids: [id], overwrite: true }).finally(() =>
        sql("DELETE FROM gmall_range WHERE table_name = 'base_trademark'"),
      );
    },
  },
  ['import.'],
);

async function importWith(client, file, options?) {
  const catalogue = await openCatalogue(() => Readable.from([Buffer.from(file)]), { language });
  return importCatalogue(client, catalogue, options);
}
