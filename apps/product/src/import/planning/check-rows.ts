import { ImportRow, type ImportAttribute, type ImportBatch, type RefusedRow } from '@huojia/model';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import type { NamedColumns } from './sku-state';

export interface CheckedBatch extends NamedColumns {
  rows: ImportRow[];
  refused: RefusedRow[];
  /** Whether a row that matches no SKU is refused for that. */
  onlyUpdates?: boolean;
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
    } else if ([row.attrs, row.options ?? []].some(repeatsAName)) {
      refused.push({ line: sent.line, reason: 'attrs: an attribute is given more than once' });
    } else {
      rows.push(row);
    }
  }
  agreeOn(rows, 'brandLogo', ({ brand }) => brand);
  for (const field of ['spuName', 'spuDescription', 'spuImages', 'posters'] as const)
    agreeOn(rows, field, ({ product }) => product);
  const given = (field: 'attrs' | 'options'): string[] =>
    rows.flatMap((row) => row[field]?.map(({ name }) => name) ?? []);
  return {
    rows,
    refused,
    hasCodes: batch.hasCodes ?? true,
    attributeNames: new Set([...batch.attributeNames, ...given('attrs')]),
    optionNames: new Set([...batch.optionNames, ...given('options')]),
  };
}

const repeatsAName = (values: readonly ImportAttribute[]): boolean =>
  uniqBy(values, ({ name }) => name).length < values.length;

/** What several SKUs share is as the first of their rows says. Otherwise each import would change it back and forth. */
function agreeOn(
  rows: readonly ImportRow[],
  field: keyof ImportRow,
  ownerOf: (row: ImportRow) => unknown,
): void {
  const said = new Map<unknown, unknown>();
  for (const row of rows) {
    const owner = ownerOf(row);
    if (!owner || row[field] === undefined) continue;
    if (said.has(owner)) Object.assign(row, { [field]: said.get(owner) });
    else said.set(owner, row[field]);
  }
}

/** The column that a merchant would look in. */
function columnAt([field, index]: readonly PropertyKey[], attrs: unknown): string {
  const name = field === 'attrs' && NamedAttributes.safeParse(attrs).data?.[Number(index)]?.name;
  return name ? `attr:${name.slice(0, 40)}` : String(field);
}
