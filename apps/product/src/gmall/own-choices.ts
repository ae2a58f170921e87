import type { Sql } from '@huojia/platform/mysql';
import { findOrCreate } from '../storage/bulk-statements';
import type { IdRange } from './id-ranges';

interface Choice {
  id: number;
  skuId: number;
  spuId: number;
  baseId: number;
  valueId: number;
  attribute: string;
  value: string;
}

/**
 * gmall's admin saves an SPU by deleting its sale values and making them again. The choices that staff made here
 * are kept, by name. Gives the step that puts them back.
 */
export async function rememberOwnChoices(
  sql: Sql,
  spuIds: readonly number[],
  gmallChoices: IdRange | undefined,
): Promise<() => Promise<void>> {
  const choices = await sql.rows<Choice>(
    `SELECT STRAIGHT_JOIN s.id, s.sku_id AS skuId, s.spu_id AS spuId, v.base_sale_attr_id AS baseId, v.id AS valueId,
       a.sale_attr_name AS attribute, v.sale_attr_value_name AS value
     FROM sku_sale_attr_value s JOIN spu_sale_attr_value v ON v.id = s.sale_attr_value_id
     JOIN spu_sale_attr a ON a.spu_id = v.spu_id AND a.base_sale_attr_id = v.base_sale_attr_id
     WHERE s.spu_id IN (?) AND s.id NOT BETWEEN ? AND ?`,
    [[0, ...spuIds], gmallChoices?.lowest ?? 0, gmallChoices?.highest ?? 0],
  );
  return async () => {
    const left = await sql.rowsIn<{ id: number }>(
      'SELECT id FROM sku_sale_attr_value WHERE id IN (?)',
      choices.map(({ id }) => id),
    );
    const leftIds = new Set(left.map(({ id }) => id));
    for (const choice of choices.filter(({ id }) => !leftIds.has(id))) {
      await sql.insertRows('sku_sale_attr_value', [
        { sku_id: choice.skuId, spu_id: choice.spuId, sale_attr_value_id: await findValue(sql, choice) },
      ]);
    }
  };
}

async function findValue(sql: Sql, { spuId, baseId, valueId, attribute, value }: Choice): Promise<number> {
  const isRenamed = await sql.first('SELECT id FROM spu_sale_attr_value WHERE id = ? AND spu_id = ?', [
    valueId,
    spuId,
  ]);
  if (isRenamed) return valueId;
  const owner = { spu_id: spuId, base_sale_attr_id: baseId };
  if (
    !(await sql.first('SELECT id FROM spu_sale_attr WHERE spu_id = ? AND base_sale_attr_id = ?', [
      spuId,
      baseId,
    ]))
  )
    await sql.insertRows('spu_sale_attr', [{ ...owner, sale_attr_name: attribute }]);
  const key = { ...owner, sale_attr_value_name: value };
  return (await findOrCreate(sql, 'spu_sale_attr_value', [key]))(key);
}
