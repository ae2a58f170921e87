/** The three-way merge of a row as gmall has it, as it is here, and as gmall had it at the last import. */
import {
  digestOf,
  GMALL_CHILDREN,
  GMALL_ROWS,
  GMALL_UNIQUE_NAMES,
  truncateForReport,
  type GmallRow,
  type GmallTable,
  type ImportConflict,
} from '@huojia/contracts';
import { groupBy, union, uniqBy } from 'es-toolkit';

/** A row with its child rows. */
export interface Owner {
  row: GmallRow;
  children: Partial<Record<GmallTable, GmallRow[]>>;
}

/** A column, or the child rows that staff would think of as one thing. */
export interface Field {
  text: string;
  table?: GmallTable;
  rows?: GmallRow[];
}
export type Fields = Map<string, Field>;

/** What gmall had in a field at the last import, as `brief` gives it. Undefined where that is not known. */
export type Base = (field: string) => string | undefined;
export type IsOwnRow = (table: GmallTable, id: number) => boolean;

export const CHOICES = 'sku_sale_attr_value';
const LONGEST_UNDIGESTED = 16;

/** Child rows go by what they say, since either admin gives them new ids on every save. */
const CHILD_FIELDS: Partial<Record<GmallTable, { key: readonly string[]; text: readonly string[] }>> = {
  spu_image: { key: ['img_url'], text: ['img_url', 'img_name'] },
  spu_poster: { key: ['img_url'], text: ['img_url', 'img_name'] },
  spu_sale_attr: { key: ['base_sale_attr_id'], text: ['sale_attr_name'] },
  spu_sale_attr_value: { key: ['base_sale_attr_id', 'sale_attr_value_name'], text: ['sale_attr_value_name'] },
  sku_image: { key: [], text: ['img_url', 'is_default'] },
  sku_attr_value: { key: ['attr_id'], text: ['value_id'] },
  [CHOICES]: { key: [], text: ['sale_attr_value_id'] },
};

export const brief = (text = ''): string => (text.length > LONGEST_UNDIGESTED ? `#${digestOf(text)}` : text);

export const briefsOf = (fields: Fields): Record<string, string> =>
  Object.fromEntries([...fields].flatMap(([name, { text }]) => (text === '' ? [] : [[name, brief(text)]])));

export function fieldsOf(table: GmallTable, { row, children }: Owner): Fields {
  const fields: Fields = new Map();
  for (const column of Object.keys(GMALL_ROWS[table].shape)) {
    if (!['id', 'create_time', 'category_level'].includes(column))
      fields.set(column, { text: columnText(table, row, column) });
  }
  for (const child of GMALL_CHILDREN[table]?.tables ?? []) {
    const { key = [], text = [] } = CHILD_FIELDS[child] ?? {};
    const nameOf = (each: GmallRow): string =>
      [child, ...key.map((column) => brief(String(each[column])))].join(':');
    for (const [name, rows] of Object.entries(groupBy(children[child] ?? [], nameOf))) {
      const texts = rows.map((each) =>
        text
          .map((column) => each[column] ?? '')
          .join(' ')
          .trim(),
      );
      fields.set(name, { text: (child === CHOICES ? texts.sort() : texts).join(', '), table: child, rows });
    }
  }
  return fields;
}

function columnText(table: GmallTable, row: GmallRow, column: string): string {
  const value = row[column] ?? '';
  if (column === 'category_id') return `${value} on level ${row['category_level']}`;
  // DECIMAL comes as text.
  if (column === 'price' || column === 'weight') return value === '' ? '' : String(Number(value));
  // An import itself adds the id to a name that another row needs.
  const suffix = ` (${row.id})`;
  const isSuffixed = column === GMALL_UNIQUE_NAMES[table]?.[0] && String(value).endsWith(suffix);
  return isSuffixed ? String(value).slice(0, -suffix.length) : String(value);
}

const hasOwnRows = (field: Field | undefined, isOwnRow: IsOwnRow): boolean =>
  field?.rows?.some(({ id }) => field.table && isOwnRow(field.table, id)) ?? false;

export function isEditedHere(name: string, ours: Fields, base: Base, isOwnRow: IsOwnRow): boolean {
  // Importing an SPU drops the choices that use its re-made values, and staff's choices have ids of our own.
  if (name === CHOICES && !hasOwnRows(ours.get(name), isOwnRow)) return false;
  return brief(ours.get(name)?.text) !== base(name);
}

/** For a row that counts as gmall's in everything but the child rows that only staff have. */
export function baseFromOurs(ours: Fields, source: Fields, isOwnRow: IsOwnRow): Base {
  return (name) =>
    !source.has(name) && hasOwnRows(ours.get(name), isOwnRow) ? '' : brief(ours.get(name)?.text);
}

export function mergeFields(
  table: GmallTable,
  sides: Record<'ours' | 'source', Owner>,
  base: Base,
  isOwnRow: IsOwnRow,
): { merged: Owner; conflicts: ImportConflict[]; conflictingFields: string[] } {
  const ours = fieldsOf(table, sides.ours);
  const source = fieldsOf(table, sides.source);
  const conflicts: ImportConflict[] = [];
  const conflictingFields: string[] = [];
  const keepsOurs = (name: string): boolean => {
    const shop = ours.get(name)?.text ?? '';
    const theirs = source.get(name)?.text ?? '';
    // gmall's SKUs refer to its sale values by id. Any other equal rows may as well stay.
    if (shop === theirs) return !name.startsWith('spu_sale_attr') && hasOwnRows(ours.get(name), isOwnRow);
    if (!isEditedHere(name, ours, base, isOwnRow)) return false;
    if (brief(theirs) !== base(name)) {
      conflictingFields.push(name);
      const column = ours.get(name)?.table ?? source.get(name)?.table ?? name;
      conflicts.push({
        table,
        line: sides.ours.row.id,
        column,
        shop: truncateForReport(shop),
        source: truncateForReport(theirs),
      });
    }
    return true;
  };

  const row = { ...sides.source.row };
  const kept: Owner['children'] = {};
  const taken: Owner['children'] = {};
  const isSameSpu = sides.ours.row['spu_id'] === row['spu_id'];
  for (const name of union([...source.keys()], [...ours.keys()])) {
    // A SKU picks among the values of the SPU that it ends up in.
    const isKept =
      name === CHOICES && !isSameSpu ? row['spu_id'] === sides.ours.row['spu_id'] : keepsOurs(name);
    const { table: child, rows = [] } = (isKept ? ours : source).get(name) ?? {};
    if (child) ((isKept ? kept : taken)[child] ??= []).push(...rows);
    else if (isKept && name in row) {
      for (const column of name === 'category_id' ? [name, 'category_level'] : [name])
        row[column] = sides.ours.row[column] ?? null;
    }
  }

  const children: Owner['children'] = {};
  for (const child of GMALL_CHILDREN[table]?.tables ?? []) {
    const rows = [...(kept[child] ?? []), ...(taken[child] ?? [])];
    children[child] = uniqBy(rows, ({ id }) => id);
    // Both sides have renamed one sale value, or given one picture another address.
    for (const lost of rows.filter((each) => !children[child]?.includes(each))) {
      const textOf = (each?: GmallRow): string =>
        truncateForReport(String(each?.[CHILD_FIELDS[child]?.text[0] ?? '']));
      const shop = textOf(kept[child]?.find(({ id }) => id === lost.id));
      conflicts.push({ table, line: row.id, column: child, shop, source: textOf(lost) });
    }
  }
  return { merged: { row, children: withNeededAttributes(children, sides) }, conflicts, conflictingFields };
}

/** A sale value that stays or comes needs its sale attribute, whichever side has removed that. */
function withNeededAttributes(
  children: Owner['children'],
  sides: Record<'ours' | 'source', Owner>,
): Owner['children'] {
  const { spu_sale_attr: attributes, spu_sale_attr_value: values } = children;
  if (!attributes || !values) return children;
  const baseIdOf = (row: GmallRow): unknown => row['base_sale_attr_id'];
  const needed = new Set(values.map(baseIdOf));
  const spare = [sides.ours, sides.source].flatMap((side) => side.children.spu_sale_attr ?? []);
  const all = uniqBy([...attributes, ...spare.filter((row) => needed.has(baseIdOf(row)))], baseIdOf);
  return { ...children, spu_sale_attr: all };
}
