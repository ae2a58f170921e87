import { ImportRow, type ImportBatch, type RefusedRow } from '@huojia/model';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';

export interface CheckedBatch {
  rows: ImportRow[];
  refused: RefusedRow[];
  /** The attributes that the rows speak for: a SKU loses those of them that its row does not give. */
  attributeNames: ReadonlySet<string>;
}

const MAX_FAULTS_NAMED = 3;
const NamedAttributes = z.array(z.object({ name: z.string() }));

export function checkRows(batch: ImportBatch): CheckedBatch {
  const rows: ImportRow[] = [];
  const refused: RefusedRow[] = [];
  for (const sent of batch.rows) {
    const { data: row, error } = ImportRow.safeParse(sent);
    if (!row) {
      const faults = error.issues
        .slice(0, MAX_FAULTS_NAMED)
        .map(({ path, message }) => `${columnAt(path, sent['attrs'])}: ${message}`);
      refused.push({ line: sent.line, reason: [...new Set(faults)].join('; ') });
    } else if (uniqBy(row.attrs, ({ name }) => name).length < row.attrs.length) {
      refused.push({ line: sent.line, reason: 'attrs: an attribute is given more than once' });
    } else {
      rows.push(row);
    }
  }
  const given = rows.flatMap(({ attrs }) => attrs.map(({ name }) => name));
  return { rows, refused, attributeNames: new Set([...batch.attributeNames, ...given]) };
}

/** The column that a merchant would look in. */
function columnAt([field, index]: readonly PropertyKey[], attrs: unknown): string {
  const name = field === 'attrs' && NamedAttributes.safeParse(attrs).data?.[Number(index)]?.name;
  return name ? `attr:${name.slice(0, 40)}` : String(field);
}
