/** The foreign keys between catalogue tables, which have the same names in gmall's database and in ours. */
import type { GmallTable } from '@huojia/contracts';
import type { Columns } from './row';

/** The ids that rows refer to and that do not exist, by table. */
export type MissingReferences = ReadonlyMap<GmallTable, ReadonlySet<unknown>>;

const REFERENCED_TABLES: Partial<Record<string, GmallTable>> = {
  tm_id: 'base_trademark',
  category1_id: 'base_category1',
  category2_id: 'base_category2',
  category3_id: 'base_category3',
  attr_id: 'base_attr_info',
  value_id: 'base_attr_value',
  base_sale_attr_id: 'base_sale_attr',
  spu_id: 'spu_info',
  spu_img_id: 'spu_image',
  sale_attr_value_id: 'spu_sale_attr_value',
};

/** Returns undefined for a column that is not a reference, or is null in this row. */
export function referencedTable(row: Columns, column: string): GmallTable | undefined {
  if (row[column] == null) return undefined;
  return column === 'category_id'
    ? (`base_category${Number(row['category_level'])}` as GmallTable)
    : REFERENCED_TABLES[column];
}

export function isDangling(missing: MissingReferences, row: Columns, column: string): boolean {
  const table = referencedTable(row, column);
  return table !== undefined && missing.get(table)?.has(row[column]) === true;
}
