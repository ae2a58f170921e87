/** Imports and exports catalogue files through the CLI, and reads the result from MySQL. */
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { readFileSync } from 'node:fs';
import { huojia, scratchFile } from './home';
import { sql } from './servers';

/** Runs `huojia import`, and returns its report with its exit status. */
export async function runImport(...options) {
  const { status, stdout, stderr } = await huojia('import', '--json', ...options);
  return { status, ...(stdout ? JSON.parse(stdout) : { error: stderr }) };
}

export const sheetOf = (rows) => stringify(rows, { header: true });
export const importRows = (rows, ...options) => runImport(scratchFile(sheetOf(rows)), ...options);

/** Exports the shop, and returns only the rows of one first-level category, because the tests share the shop. */
export async function exportOf(name) {
  const path = scratchFile('');
  expect(await huojia('export', path)).toMatchObject({ status: 0 });
  return parse(readFileSync(path), { bom: true, columns: true }).filter(({ category }) =>
    category.startsWith(name),
  );
}

/** Returns the SKUs in one first-level category. */
export const skusUnder = (name) =>
  sql(
    `SELECT k.id, k.spu_id AS spuId, k.sku_code AS code, k.sku_name AS title, k.price + 0e0 AS price, k.stock,
       k.is_sale AS isSale, t.tm_name AS brand, CONCAT_WS(' > ', category2_name, category3_name) AS category,
       k.tm_id AS tmId, category1_id AS c1, category2_id AS c2, k.category3_id AS c3
     FROM sku_info k JOIN base_category_view c ON c.id = k.category3_id LEFT JOIN base_trademark t ON t.id = k.tm_id
     WHERE category1_name = ? ORDER BY k.id`,
    [name],
  );

/** Returns a checksum of each catalogue table. The ids of a SKU's child rows are left out, because any save replaces them. */
export async function catalogueChecksums() {
  const contents = {
    base_category1: 'id, name',
    base_category2: 'id, name, category1_id',
    base_category3: 'id, name, category2_id',
    base_trademark: 'id, tm_name, logo_url',
    base_sale_attr: 'id, name',
    base_attr_info: 'id, attr_name, category_id',
    base_attr_value: 'id, attr_id, value_name',
    spu_info: 'id, spu_code, spu_name, description, category3_id, tm_id',
    spu_image: 'id, spu_id, img_url',
    spu_poster: 'id, spu_id, img_url',
    spu_sale_attr: 'id, spu_id, sale_attr_name, is_derived',
    spu_sale_attr_value: 'id, spu_id, sale_attr_value_name',
    sku_info:
      'id, spu_id, sku_code, barcode, variant_id, sku_name, sku_desc, price, tm_id, category3_id, sku_default_img, is_sale, awaits_price, stock, list_price, tags, create_time',
    sku_image: 'sku_id, img_url, is_default',
    scheduled_price: 'sku_id, price',
    sku_attr_value: 'sku_id, value_id',
    sku_sale_attr_value: 'sku_id, sale_attr_value_id',
  };
  const sums = Object.entries(contents).map(
    ([table, columns]) =>
      `(SELECT CONCAT(COUNT(*), ' ', SUM(CRC32(CONCAT_WS('|', ${columns})))) FROM ${table}) AS ${table}`,
  );
  return (await sql(`SELECT ${sums.join()}`))[0];
}
