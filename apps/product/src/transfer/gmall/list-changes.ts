import { ChangeCollector, type GmallTable, type ImportChanges } from '@huojia/contracts';
import { union } from 'es-toolkit';
import { displayNameOf, type RowWithChildren } from './gmall-rows';
import { fieldsOf } from './merge-fields';

/** Says which fields of the stored rows a page would change, from what to what. */
export function listChanges(
  table: GmallTable,
  wanted: readonly RowWithChildren[],
  stored: ReadonlyMap<number, RowWithChildren>,
): ImportChanges {
  const collector = new ChangeCollector();
  for (const after of wanted) {
    const before = stored.get(after.row.id);
    if (!before) continue;
    const row = { line: after.row.id, sku: null, title: displayNameOf(table, before) };
    const ours = textsOf(table, before);
    const theirs = textsOf(table, after);
    for (const column of union([...ours.keys()], [...theirs.keys()])) {
      const from = ours.get(column)?.sort().join(', ') ?? '';
      const to = theirs.get(column)?.sort().join(', ') ?? '';
      if (from !== to) collector.add({ ...row, column, from, to });
    }
  }
  return collector.toChanges();
}

/** All the rows of one child table count as one field. */
function textsOf(table: GmallTable, row: RowWithChildren): Map<string, string[]> {
  const texts = new Map<string, string[]>();
  for (const [name, field] of fieldsOf(table, row)) {
    const column = field.table ?? `${table}.${name}`;
    texts.set(column, [...(texts.get(column) ?? []), field.text]);
  }
  return texts;
}
