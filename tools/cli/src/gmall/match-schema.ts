import { GMALL_ROWS, GMALL_TABLES, type GmallTable } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ProblemError } from '../terminal/problem-error';

/** Every other table and column is optional. */
const REQUIRED_COLUMNS: Partial<Record<GmallTable, readonly string[]>> = {
  base_category1: ['name'],
  base_category2: ['name', 'category1_id'],
  base_category3: ['name', 'category2_id'],
  spu_info: ['spu_name', 'category3_id'],
  sku_info: ['spu_id', 'sku_name', 'price'],
};
/** The values of columns that are absent. The earliest gmall had no `is_sale`, because all its goods were on sale. */
const COLUMN_DEFAULTS: Partial<Record<string, string>> = {
  is_sale: '1',
  is_default: '0',
  category_level: '3',
};
const DELETED_FLAGS = ['is_deleted', 'is_delete', 'deleted'];

/**
 * Older versions of gmall write "catalog" for "category" and "product" for "spu", and prefix their tables with pms_.
 */
function spellingsOf(name: string): string[] {
  const older = name.replace('category', 'catalog');
  const others =
    { base_sale_attr_id: ['sale_attr_id'], category_id: ['catalog3_id', 'category3_id'] }[name] ?? [];
  return [name, older, older.replace('spu_', 'product_'), ...others].flatMap((each) => [each, `pms_${each}`]);
}

export interface SourceTable {
  table: string;
  columns: Map<string, string>;
}

/**
 * Maps our table and column names to those that this version of gmall uses. The result is safe to put into SQL, because
 * every name in it is one of our own spellings, apart from letter case.
 */
export function matchSchema(found: readonly { owner: string; name: string }[]): {
  sources: Map<GmallTable, SourceTable>;
  absent: string[];
} {
  const pick = (names: readonly string[], spellings: readonly string[]): string | undefined =>
    spellings.map((spelling) => names.find((name) => name.toLowerCase() === spelling)).find(Boolean);
  const sources = new Map<GmallTable, SourceTable>();
  const absent: string[] = [];
  for (const name of GMALL_TABLES) {
    const table = pick(
      found.map(({ owner }) => owner),
      spellingsOf(name),
    );
    const present = found.filter(({ owner }) => owner === table).map((column) => column.name);
    const missingColumn = REQUIRED_COLUMNS[name]?.find((column) => !pick(present, spellingsOf(column)));
    if (missingColumn) {
      throw new ProblemError(
        problem('gmall.notGmall', { table: name, column: table ? missingColumn : null }),
      );
    }
    if (!table) {
      absent.push(name);
      continue;
    }
    const flag = pick(present, DELETED_FLAGS);
    const columns = new Map([['deleted', flag ? `COALESCE(${flag} + 0, 0) <> 0` : '0']]);
    for (const column of Object.keys(GMALL_ROWS[name].shape)) {
      const spelled = pick(present, spellingsOf(column));
      if (!spelled) absent.push(`${name}.${column}`);
      columns.set(column, spelled ? expressionFor(column, spelled) : (COLUMN_DEFAULTS[column] ?? 'NULL'));
    }
    sources.set(name, { table: `\`${table}\``, columns });
  }
  return { sources, absent };
}

function expressionFor(column: string, spelled: string): string {
  // A flag may be a number, a BIT or text.
  if (column.startsWith('is_')) return `COALESCE(${spelled} + 0 = 1, 0)`;
  if (column === 'create_time')
    return `IF(UNIX_TIMESTAMP(${spelled}) BETWEEN 1 AND 2147483647, FLOOR(UNIX_TIMESTAMP(${spelled})), NULL)`;
  return spelled;
}
