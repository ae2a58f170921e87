import { ImportRow, type ImportAttribute, type ImportBatch, type RejectedRow } from '@huojia/contracts';
import { unknownFields } from '@huojia/platform/nest';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { SHARED_FIELDS, type BatchRow, type NamedColumns } from './sku-state';

export interface CheckedBatch
  extends NamedColumns, Pick<ImportBatch, 'source' | 'overwrite' | 'hasMoreAttributes'> {
  rows: BatchRow[];
  refused: RejectedRow[];
}

const MAX_FAULTS_NAMED = 3;
const NamedAttributes = z.array(z.object({ name: z.string() }));

export function checkRows(batch: ImportBatch): CheckedBatch {
  const rows: ImportRow[] = [];
  const refused: RejectedRow[] = [];
  for (const sent of batch.rows) {
    const { data: row, error } = ImportRow.safeParse(sent);
    const [unknown] = unknownFields(ImportRow, sent);
    if (unknown) {
      refused.push({ line: sent.line, reason: `${unknown.join('.').slice(0, 100)}: is not a known field` });
    } else if (!row) {
      const faults = error.issues
        .slice(0, MAX_FAULTS_NAMED)
        .map(({ path, message }) => `${columnAt(path, sent['attrs'])}: ${message}`);
      refused.push({ line: sent.line, reason: [...new Set(faults)].join('; ') });
    } else if ([row.attrs, row.options ?? []].some(repeatsAName)) {
      refused.push({ line: sent.line, reason: 'attrs: an attribute is given more than once' });
    } else {
      rows.push(row);
    }
  }
  const given = (field: 'attrs' | 'options'): string[] =>
    rows.flatMap((row) => row[field]?.map(({ name }) => name) ?? []);
  return {
    rows,
    refused,
    source: batch.source,
    overwrite: batch.overwrite,
    hasMoreAttributes: batch.hasMoreAttributes,
    hasCodes: batch.hasCodes ?? true,
    attributeNames: new Set([...batch.attributeNames, ...given('attrs')]),
    optionNames: new Set([...batch.optionNames, ...given('options')]),
  };
}

const repeatsAName = (values: readonly ImportAttribute[]): boolean =>
  uniqBy(values, ({ name }) => name).length < values.length;

/** What several SKUs share is as the first of their rows says. Otherwise each import would change it back and forth. */
export function agreeOnSharedFields(rows: readonly BatchRow[]): void {
  for (const field of SHARED_FIELDS) {
    const said = new Map<unknown, unknown>();
    for (const row of rows) {
      const owner = field === 'brandLogo' ? row.brand : (row.product ?? row.stored?.product);
      if (!owner || row[field] === undefined) continue;
      if (said.has(owner)) Object.assign(row, { [field]: said.get(owner) });
      else said.set(owner, row[field]);
    }
  }
}

/** The column that a merchant would look in. */
function columnAt([field, index]: readonly PropertyKey[], attrs: unknown): string {
  const name = field === 'attrs' && NamedAttributes.safeParse(attrs).data?.[Number(index)]?.name;
  return name ? `attr:${name.slice(0, 40)}` : String(field);
}
