import type { Sql } from '@huojia/mysql';
import type { IdRange } from './id-ranges';

interface Choice {
  skuId: number;
  spuId: number;
  baseId: number;
  attribute: string;
  value: string;
}

/**
 * gmall's admin saves an SPU by deleting its sale values and making them again. SKUs that were added to it here keep
 * their choices, by name. Gives the step that puts them back.
 */
export async function rememberOwnChoices(
  sql: Sql,
  spuIds: readonly number[],
  gmallSkus: IdRange | undefined,
): Promise<() => Promise<void>> {
  const choices = await sql.rows<Choice>(
    `SELECT STRAIGHT_JOIN s.sku_id AS skuId, s.spu_id AS spuId, v.base_sale_attr_id AS baseId,
       a.sale_attr_name AS attribute, v.sale_attr_value_name AS value
     FROM sku_sale_attr_value s JOIN spu_sale_attr_value v ON v.id = s.sale_attr_value_id
     JOIN spu_sale_attr a ON a.spu_id = v.spu_id AND a.base_sale_attr_id = v.base_sale_attr_id
     WHERE s.spu_id IN (?) AND s.sku_id NOT BETWEEN ? AND ?`,
    [[0, ...spuIds], gmallSkus?.lowest ?? 0, gmallSkus?.highest ?? 0],
  );
  return async () => {
    for (const { skuId, spuId, baseId, attribute, value } of choices) {
      await sql.execute(
        'INSERT IGNORE INTO spu_sale_attr (spu_id, base_sale_attr_id, sale_attr_name) VALUES (?)',
        [[spuId, baseId, attribute]],
      );
      await sql.execute(
        'INSERT IGNORE INTO spu_sale_attr_value (spu_id, base_sale_attr_id, sale_attr_value_name) VALUES (?)',
        [[spuId, baseId, value]],
      );
      await sql.execute(
        `INSERT IGNORE INTO sku_sale_attr_value (sku_id, spu_id, sale_attr_value_id)
         SELECT ?, spu_id, id FROM spu_sale_attr_value WHERE spu_id = ? AND base_sale_attr_id = ? AND sale_attr_value_name = ?`,
        [skuId, spuId, baseId, value],
      );
    }
  };
}
