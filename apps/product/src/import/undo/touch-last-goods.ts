import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { PARENT_KINDS, type ParentKind } from '../../capture/dirty';
import type { Changed } from '../../outbox/catalogue-writer';
import { updateEach } from '../../storage/bulk-statements';

const LAST_GOODS: Record<ParentKind, string> = {
  brand: 'SELECT MAX(id) AS id FROM sku_info WHERE tm_id IN (?) GROUP BY tm_id',
  category1: lastInCategories('category1_id'),
  category2: lastInCategories('category2_id'),
  category3: lastInCategories('category3_id'),
  attribute: 'SELECT MAX(sku_id) AS id FROM sku_attr_value WHERE attr_id IN (?) GROUP BY value_id',
  value: `SELECT MAX(s.sku_id) AS id FROM base_attr_value v
    JOIN sku_attr_value s ON s.attr_id = v.attr_id AND s.value_id = v.id WHERE v.id IN (?) GROUP BY v.id`,
};

function lastInCategories(column: string): string {
  return `SELECT MAX(k.id) AS id FROM base_category_view c JOIN sku_info k ON k.category3_id = c.id
    WHERE c.${column} IN (?) GROUP BY c.id`;
}

/**
 * The goods of a renamed brand, category or attribute reach search a page at a time, in order, and keep their
 * revisions. A new revision for the last of them gives the caller something to wait for.
 */
export async function touchLastGoodsOf(sql: Sql, { parents }: Changed): Promise<SkuId[]> {
  const skuIds = new Set<SkuId>();
  for (const kind of PARENT_KINDS)
    for (const { id } of await sql.rowsIn<{ id: SkuId }>(LAST_GOODS[kind], parents.ids(kind))) skuIds.add(id);
  await updateEach(
    sql,
    'sku_info',
    [...skuIds].map((id) => ({ id, columns: {} })),
  );
  return [...skuIds];
}
