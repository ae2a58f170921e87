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
import { groupBy, union, uniq, uniqBy } from 'es-toolkit';
import type { RowWithChildren } from './gmall-rows';

/** The unit of the merge: one column, or a group of child rows such as all of a SKU's pictures. */
export interface Field {
  text: string;
  table?: GmallTable;
  rows?: GmallRow[];
}
export type Fields = Map<string, Field>;

/** What gmall had in a field at the last import, as `digestIfLong` returns it, or undefined if that is unknown. */
export type MergeBase = (field: string) => string | undefined;
/** Whether a row was created in this shop, and so has an id outside gmall's range. */
export type IsLocalRow = (table: GmallTable, id: number) => boolean;

/** The field that holds all of a SKU's sale values. */
const CHOICES = 'sku_sale_attr_value';
/** The child tables whose rows form a set, so that another order is not a change. */
const UNORDERED: readonly GmallTable[] = [CHOICES, 'sku_attr_value'];
const MAX_PLAIN_LENGTH = 16;

/** Child rows are compared by content, since both admins give them new ids on every save. `key` groups them into fields. */
const CHILD_FIELDS: Partial<Record<GmallTable, { key: readonly string[]; text: readonly string[] }>> = {
  spu_image: { key: ['img_url'], text: ['img_url', 'img_name'] },
  spu_poster: { key: ['img_url'], text: ['img_url', 'img_name'] },
  spu_sale_attr: { key: ['base_sale_attr_id'], text: ['sale_attr_name'] },
  spu_sale_attr_value: { key: ['base_sale_attr_id', 'sale_attr_value_name'], text: ['sale_attr_value_name'] },
  sku_image: { key: [], text: ['img_url', 'is_default'] },
  sku_attr_value: { key: ['attr_id'], text: ['value_id'] },
  [CHOICES]: { key: [], text: ['sale_attr_value_id'] },
};

/**
 * A baseline stores short text unhashed, so that a stored id can be mapped to its successor after a brand or category
 * merge.
 */
export const digestIfLong = (text = ''): string =>
  text.length > MAX_PLAIN_LENGTH ? `#${digestOf(text)}` : text;

const setText = (members: readonly string[]): string => uniq(members).sort().join(', ');

/** Replaces each id in the baseline of a field. A long baseline is stored as a digest, which stays as it is. */
export const mapBaselineIds = (baseline: string, replace: (id: string) => string): string =>
  baseline.startsWith('#') ? baseline : digestIfLong(setText(baseline.split(', ').map(replace)));

export const toBaseline = (fields: Fields): Record<string, string> =>
  Object.fromEntries(
    [...fields].flatMap(([name, { text }]) => (text === '' ? [] : [[name, digestIfLong(text)]])),
  );

/** Splits a row and its child rows into the fields that are merged independently of each other. */
export function fieldsOf(table: GmallTable, { row, children }: RowWithChildren): Fields {
  const fields: Fields = new Map();
  for (const column of Object.keys(GMALL_ROWS[table].shape)) {
    if (!['id', 'create_time', 'category_level'].includes(column))
      fields.set(column, { text: columnText(table, row, column) });
  }
  for (const child of GMALL_CHILDREN[table]?.tables ?? []) {
    const { key = [], text = [] } = CHILD_FIELDS[child] ?? {};
    const nameOf = (each: GmallRow): string =>
      [child, ...key.map((column) => digestIfLong(String(each[column])))].join(':');
    for (const [name, rows] of Object.entries(groupBy(children[child] ?? [], nameOf))) {
      const texts = rows.map((each) =>
        text
          .map((column) => each[column] ?? '')
          .join(' ')
          .trim(),
      );
      fields.set(name, {
        text: UNORDERED.includes(child) ? setText(texts) : texts.join(', '),
        table: child,
        rows,
      });
    }
  }
  return fields;
}

function columnText(table: GmallTable, row: GmallRow, column: string): string {
  const value = row[column] ?? '';
  if (column === 'category_id') return `${value} on level ${row['category_level']}`;
  // The driver returns DECIMAL as text, with trailing zeros.
  if (column === 'price' || column === 'weight') return value === '' ? '' : String(Number(value));
  // An import itself appends the id to a name that another row needs, and that is not an edit.
  const suffix = ` (${row.id})`;
  const isSuffixed = column === GMALL_UNIQUE_NAMES[table]?.[0] && String(value).endsWith(suffix);
  return isSuffixed ? String(value).slice(0, -suffix.length) : String(value);
}

const hasLocalRows = (field: Field | undefined, isLocalRow: IsLocalRow): boolean =>
  field?.rows?.some(({ id }) => field.table && isLocalRow(field.table, id)) ?? false;

export function isEditedHere(name: string, ours: Fields, base: MergeBase, isLocalRow: IsLocalRow): boolean {
  // Importing an SPU whose sale values gmall has recreated deletes its SKUs' links to them, which is not a local
  // edit. Links that staff made here have local ids.
  if (name === CHOICES && !hasLocalRows(ours.get(name), isLocalRow)) return false;
  return digestIfLong(ours.get(name)?.text) !== base(name);
}

/** Returns a merge base under which nothing counts as edited here, except child rows that exist only in this shop. */
export function baseFromOurs(ours: Fields, source: Fields, isLocalRow: IsLocalRow): MergeBase {
  return (name) =>
    !source.has(name) && hasLocalRows(ours.get(name), isLocalRow) ? '' : digestIfLong(ours.get(name)?.text);
}

/** Takes each field from the side that has changed it. Where both have, ours is kept and a conflict is reported. */
export function mergeFields(
  table: GmallTable,
  sides: Record<'ours' | 'source', RowWithChildren>,
  base: MergeBase,
  isLocalRow: IsLocalRow,
): { merged: RowWithChildren; conflicts: ImportConflict[]; conflictingFields: string[] } {
  const ours = fieldsOf(table, sides.ours);
  const source = fieldsOf(table, sides.source);
  const conflicts: ImportConflict[] = [];
  const conflictingFields: string[] = [];
  const keepsOurs = (name: string): boolean => {
    const shop = ours.get(name)?.text ?? '';
    const theirs = source.get(name)?.text ?? '';
    // When both sides are equal, locally created rows can stay. Sale attributes and values are the exception, because
    // gmall's SKUs refer to gmall's own rows by id.
    if (shop === theirs) return !name.startsWith('spu_sale_attr') && hasLocalRows(ours.get(name), isLocalRow);
    if (!isEditedHere(name, ours, base, isLocalRow)) return false;
    if (digestIfLong(theirs) !== base(name)) {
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
  const kept: RowWithChildren['children'] = {};
  const taken: RowWithChildren['children'] = {};
  const isSameSpu = sides.ours.row['spu_id'] === row['spu_id'];
  for (const name of union([...source.keys()], [...ours.keys()])) {
    // A SKU chooses among the values of the SPU that it ends up in.
    const isKept =
      name === CHOICES && !isSameSpu ? row['spu_id'] === sides.ours.row['spu_id'] : keepsOurs(name);
    const { table: child, rows = [] } = (isKept ? ours : source).get(name) ?? {};
    const side = isKept ? kept : taken;
    if (child) side[child] = [...(side[child] ?? []), ...rows];
    else if (isKept && name in row) {
      for (const column of name === 'category_id' ? [name, 'category_level'] : [name])
        row[column] = sides.ours.row[column] ?? null;
    }
  }

  const children: RowWithChildren['children'] = {};
  for (const child of GMALL_CHILDREN[table]?.tables ?? []) {
    const rows = [...(kept[child] ?? []), ...(taken[child] ?? [])];
    children[child] = uniqBy(rows, ({ id }) => id);
    // Two rows share an id when both sides have renamed one sale value, or given one picture another URL.
    for (const lost of rows.filter((each) => !children[child]?.includes(each))) {
      const textOf = (each?: GmallRow): string =>
        truncateForReport(String(each?.[CHILD_FIELDS[child]?.text[0] ?? '']));
      const shop = textOf(kept[child]?.find(({ id }) => id === lost.id));
      conflicts.push({ table, line: row.id, column: child, shop, source: textOf(lost) });
    }
  }
  return {
    merged: { row, children: withRequiredSaleAttributes(children, sides) },
    conflicts,
    conflictingFields,
  };
}

/** Every merged sale value needs its sale attribute, even if one side has removed that attribute. */
function withRequiredSaleAttributes(
  children: RowWithChildren['children'],
  sides: Record<'ours' | 'source', RowWithChildren>,
): RowWithChildren['children'] {
  const { spu_sale_attr: attributes, spu_sale_attr_value: values } = children;
  if (!attributes || !values) return children;
  const baseIdOf = (row: GmallRow): unknown => row['base_sale_attr_id'];
  const needed = new Set(values.map(baseIdOf));
  const available = [sides.ours, sides.source].flatMap((side) => side.children.spu_sale_attr ?? []);
  const all = uniqBy([...attributes, ...available.filter((row) => needed.has(baseIdOf(row)))], baseIdOf);
  return { ...children, spu_sale_attr: all };
}
