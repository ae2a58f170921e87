import { admin } from '@huojia/testkit/admin';
import { asStaff, dataOf, itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { huojia, settings } from '@huojia/testkit/home';
import { SALES, stop } from '@huojia/testkit/sales';
import { sql } from '@huojia/testkit/servers';
import { catalogueChecksums, runImport, skusUnder } from '@huojia/testkit/sheets';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';

// The tests' accounts may not create a database, so its tables are in user's.
const url = settings.USER_MYSQL_URL;
const gmallSql = (statement, values?) => sql(statement, values, url);
const load = (...options) => runImport('--gmall', url, ...options);
const name = uniqueName();
const id = (number: number) => 200_000_000 + Number(name.slice(-6)) * 100 + number;
const numbers = range(1, 9);
const tables = {
  'base_category1 (name TEXT)': [[1, name]],
  'base_category2 (name TEXT, category1_id BIGINT)': [[1, '通讯', id(1)]],
  'base_category3 (name TEXT, category2_id BIGINT)': [
    [1, '手机', id(1)],
    [2, '对讲机', id(1)],
  ],
  'base_trademark (tm_name TEXT)': [[1, name]],
  'base_sale_attr (name TEXT)': [[1, name]],
  'base_attr_info (attr_name TEXT, category_id BIGINT, category_level INT)': [[1, '内存', id(1), 3]],
  'base_attr_value (value_name TEXT, attr_id BIGINT)': [
    [1, '4G', id(1)],
    [2, '8G', id(1)],
  ],
  'spu_info (spu_name TEXT, category3_id BIGINT, tm_id BIGINT)': [[1, 'V30', id(1), id(1)]],
  'spu_sale_attr (spu_id BIGINT, base_sale_attr_id BIGINT, sale_attr_name TEXT)': [[1, id(1), id(1), '颜色']],
  'spu_sale_attr_value (spu_id BIGINT, base_sale_attr_id BIGINT, sale_attr_value_name TEXT)': numbers.map(
    (at) => [at, id(1), id(1), `色${at}`],
  ),
  'sku_info (spu_id BIGINT, price DECIMAL(10, 0), sku_name TEXT, tm_id BIGINT, category3_id BIGINT, is_sale TINYINT)':
    numbers.map((at) => [at, id(1), 100, `V30 ${at}`, id(1), id(1), 1]),
  'sku_image (sku_id BIGINT, img_url TEXT, is_default TINYINT)': numbers.map((at) => [
    at,
    id(at),
    `/${at}.png`,
    1,
  ]),
  'sku_attr_value (sku_id BIGINT, attr_id BIGINT, value_id BIGINT)': numbers.map((at) => [
    at,
    id(at),
    id(1),
    id(1),
  ]),
  'sku_sale_attr_value (sku_id BIGINT, sale_attr_value_id BIGINT)': numbers.map((at) => [at, id(at), id(at)]),
};
const dropTables = () =>
  gmallSql(
    `DROP TABLE IF EXISTS ${Object.keys(tables)
      .map((definition) => definition.split(' ')[0])
      .join()}`,
  );

async function createTables() {
  await dropTables();
  for (const [definition, rows] of Object.entries(tables)) {
    await gmallSql(`CREATE TABLE ${definition.replace('(', '(id BIGINT PRIMARY KEY, ')}`);
    await gmallSql(`INSERT INTO ${definition.split(' ')[0]} VALUES ?`, [
      rows.map(([at, ...cells]) => [id(Number(at)), ...cells]),
    ]);
  }
}

/** Each test begins with both shops equal, whatever an earlier test or spec has imported. */
async function reset() {
  await createTables();
  const report = await load('--overwrite', '--yes');
  // A release that lacks those options overwrites without them.
  if (report.status === 2) await load();
}
beforeEach(reset);
afterAll(async () => {
  await reset();
  await dropTables();
  for (const sku of await skusUnder(name)) await admin(`deleteSku/${sku.id}`, undefined, 'DELETE');
});

const setInGmall = (at, columns) => gmallSql('UPDATE sku_info SET ? WHERE id = ?', [columns, id(at)]);

it("keeps edits made here, brings gmall's, and names conflicts", async () => {
  await updateSku({ id: id(1), price: 91 });
  await updateSku({ id: id(2), price: 92, skuAttrValueList: [{ attrId: id(1), valueId: id(2) }] });
  await updateSku({ id: id(4), skuName: '改过' });
  await admin(`deleteSku/${id(5)}`, undefined, 'DELETE');
  await admin('baseTrademark/update', { id: id(1), tmName: `${name}新` }, 'PUT');
  await admin(`deleteCategory/3/${id(2)}`, undefined, 'DELETE');
  await setInGmall(1, { sku_name: '新名' });
  await setInGmall(2, { price: 82 });
  await setInGmall(3, { price: 0 });
  await gmallSql('DELETE FROM sku_info WHERE id = ?', [id(4)]);

  const { stdout } = await huojia('import', '--gmall', url);

  expect((await skusUnder(name)).slice(0, 5)).toMatchObject([
    { price: 91, title: '新名', brand: `${name}新` },
    { price: 92 },
    { price: 0, isSale: 0 },
    { title: '改过' },
    { id: id(6) },
  ]);
  expect(await sql('SELECT value_id FROM sku_attr_value WHERE sku_id = ?', [id(2)])).toEqual([
    { value_id: id(2) },
  ]);
  expect(await sql('SELECT 1 FROM base_category3 WHERE id = ?', [id(2)])).toEqual([]);
  expect(stdout.match(/^Conflict.*/gm)).toEqual([
    `Conflict, sku_info ${id(4)}: "改过" is gone from gmall, but stays, since it was edited here`,
    `Conflict, sku_info ${id(2)}, price: the shop's "92" is kept, and gmall has "82"`,
  ]);
  expect(await load()).toMatchObject({
    created: 0,
    updated: 0,
    deleted: 0,
    conflicts: [{ line: id(2), column: 'price' }],
  });

  // A category that was deleted here comes back once gmall's goods need it.
  await setInGmall(6, { category3_id: id(2) });
  expect(await load()).toMatchObject({ status: 0, updated: 1, unchanged: 5 });
  expect((await skusUnder(name))[4].category).toBe('通讯 > 对讲机');
});

it('brings every value that a SKU has of one attribute, each once', async () => {
  await gmallSql('INSERT INTO sku_attr_value VALUES ?', [
    [20, 21].map((at) => [id(at), id(1), id(1), id(2)]),
  ]);

  expect(await load()).toMatchObject({ updated: 1, conflicts: [] });

  expect(
    await sql('SELECT value_id FROM sku_attr_value WHERE sku_id = ? ORDER BY value_id', [id(1)]),
  ).toEqual([{ value_id: id(1) }, { value_id: id(2) }]);
  expect(await load()).toMatchObject({ updated: 0, conflicts: [] });
});

it('tells edits apart in a shop that has no record of its last import', async () => {
  // As the first release left its SKUs: their child rows written just after them, and no baseline.
  await sql('DELETE FROM sku_change WHERE sku_id BETWEEN ? AND ?', [id(0), id(99)]);
  await sql('UPDATE sku_image SET create_time = NOW(6) WHERE sku_id BETWEEN ? AND ?', [id(0), id(99)]);
  await sql('DELETE FROM gmall_baseline').catch(() => undefined);
  for (const at of [1, 2]) await updateSku({ id: id(at), price: 90 });
  for (const at of [2, 3]) await setInGmall(at, { price: 80 });

  const { conflicts } = await load();

  expect((await skusUnder(name)).slice(0, 3).map(({ price }) => price)).toEqual([90, 90, 80]);
  expect(conflicts).toEqual([{ table: 'sku_info', line: id(2), column: 'price', shop: '90', source: '80' }]);
});

it('keeps a SKU that gmall has deleted until its flash sale is over', async () => {
  const hoursFromNow = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const sale = await dataOf(
    asStaff(SALES, {
      skuId: id(8),
      price: 1,
      stock: 1,
      startTime: hoursFromNow(1),
      endTime: hoursFromNow(2),
    }),
  );
  await gmallSql('DELETE FROM sku_info WHERE id = ?', [id(8)]);

  const report = await load();
  await stop(sale.id);

  expect(report).toMatchObject({
    deleted: 0,
    warnings: expect.arrayContaining([expect.stringContaining('flash sale')]),
  });
  await eventually(async () => expect(await load()).toMatchObject({ deleted: 1 }));
});

it('stops before another database deletes, replaces or withdraws the goods', async () => {
  const before = await catalogueChecksums();
  for (const [statement, effect] of [
    ['UPDATE sku_info SET price = 0', 'take 8 off sale'],
    ["UPDATE sku_info SET price = 100, sku_name = CONCAT('书', id)", 'put other goods in the place of 8'],
    ['UPDATE sku_info SET id = id + 50', 'delete 8'],
  ]) {
    await gmallSql(statement);
    const report = await load();
    expect(await catalogueChecksums()).toEqual(before);
    expect(report).toMatchObject({ status: 1, error: expect.stringMatching(`${effect}[^]*--yes`) });
  }
  expect(await load('--dry-run')).toMatchObject({ deleted: 8, massChange: { deleted: 8, total: 8 } });
  expect(await load('--yes')).toMatchObject({ created: 8, deleted: 8 });
});

it("gives another database's goods none of the prices or stocks of those that had their ids", async () => {
  await updateSku({ id: id(1), price: 9, stock: 3 });
  await gmallSql("UPDATE sku_info SET sku_name = CONCAT('书', id)");

  expect(await load('--yes')).toMatchObject({ updated: 8, conflicts: [] });

  expect((await skusUnder(name))[0]).toMatchObject({ title: `书${id(1)}`, price: 100, stock: null });
  await runImport('--undo');
  expect((await skusUnder(name))[0]).toMatchObject({ title: 'V30 1', price: 9, stock: 3 });
});

it('is undone whole, with the SKUs that it deleted, and can then be made again', async () => {
  const before = await catalogueChecksums();
  const picker = (await itemPage(id(1))).valuesSkuJson;
  // As gmall's admin saves an SPU: its values are deleted, and made again under new ids.
  for (const statement of [
    'UPDATE spu_sale_attr SET id = id + 10',
    'UPDATE spu_sale_attr_value SET id = id + 10',
    'UPDATE sku_sale_attr_value SET sale_attr_value_id = sale_attr_value_id + 10',
    "UPDATE base_attr_value SET value_name = IF(value_name = '4G', '8G', '4G')",
    `UPDATE base_trademark SET tm_name = '${name}新'`,
    `DELETE FROM base_category3 WHERE id = ${id(2)}`,
    `UPDATE sku_info SET price = 1 WHERE id = ${id(1)}`,
    `UPDATE sku_info SET id = id + 20 WHERE id = ${id(2)}`,
  ])
    await gmallSql(statement);
  const counts = { created: 1, deleted: 1, conflicts: [] };
  expect(await load()).toMatchObject(counts);

  expect(await runImport('--undo')).toMatchObject({ status: 0, removed: 1, restored: 1, leftAlone: [] });

  expect((await search({ category1Id: id(1) })).goodsList).toMatchObject(
    numbers.map(() => ({ price: 100, tmName: name, attrs: [{ attrValue: '4G' }] })),
  );
  expect(await catalogueChecksums()).toEqual(before);
  expect(JSON.parse((await itemPage(id(2))).valuesSkuJson)).toEqual(JSON.parse(picker));
  expect(await load()).toMatchObject(counts);
});
