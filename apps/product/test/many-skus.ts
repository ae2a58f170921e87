import { newCategories } from '@huojia/testkit/admin';
import { sql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';

/** Adds products of one SKU at a price of 10 by plain SQL, which is far quicker than an import. Returns their title. */
export async function manySkus(count) {
  const title = uniqueName();
  const [, , category3Id] = await newCategories();
  const digits = `(${range(10)
    .map((digit) => `SELECT ${digit} AS n`)
    .join(' UNION ALL ')})`;
  const factors = range(Math.ceil(Math.log10(count))).map((index) => `${digits} d${index}`);
  await sql(`INSERT INTO spu_info (spu_name, category3_id) SELECT ?, ? FROM ${factors.join(', ')} LIMIT ?`, [
    title,
    category3Id,
    count,
  ]);
  await sql(
    `INSERT INTO sku_info (spu_id, sku_name, price, category3_id, is_sale)
     SELECT id, spu_name, 10, category3_id, 1 FROM spu_info WHERE category3_id = ?`,
    [category3Id],
  );
  return title;
}
