import { problemOf, ImportRow, type ImportAttribute, type ImportBatch } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { unknownFields } from '@huojia/platform/nest';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { distinctValues, SHARED_FIELDS, type BatchRow, type NamedColumns } from './sku-state';

/** A row that is rejected, before its causes are worded. */
export interface RowRejection {
  line: number;
  problems: readonly Problem[];
}

export interface ValidatedBatch
  extends NamedColumns, Pick<ImportBatch, 'source' | 'overwrite' | 'hasMoreAttributes'> {
  rows: BatchRow[];
  rejected: RowRejection[];
}

const MAX_ISSUES_NAMED = 3;
const NamedAttributes = z.array(z.object({ name: z.string() }));

/** Validates each row separately, so that a bad row is rejected without failing its batch. */
export function validateRows(batch: ImportBatch): ValidatedBatch {
  const rows: ImportRow[] = [];
  const rejected: RowRejection[] = [];
  for (const sent of batch.rows) {
    const { data: row, error } = ImportRow.safeParse(sent);
    const [unknown] = unknownFields(ImportRow, sent);
    if (unknown) {
      rejected.push({
        line: sent.line,
        problems: [problem('import.unknownField', {}, unknown.join('.').slice(0, 100))],
      });
    } else if (!row) {
      const problems = error.issues
        .slice(0, MAX_ISSUES_NAMED)
        .map((issue) => ({ ...problemOf(issue), field: columnAt(issue.path, sent['attrs']) }));
      rejected.push({ line: sent.line, problems: uniqBy(problems, ({ code, field }) => `${code} ${field}`) });
    } else if (repeatsAName(row.options ?? [])) {
      rejected.push({ line: sent.line, problems: [problem('import.repeatedOption', {}, 'options')] });
    } else {
      rows.push({ ...row, attrs: distinctValues(row.attrs) });
    }
  }
  const given = (field: 'attrs' | 'options'): string[] =>
    rows.flatMap((row) => row[field]?.map(({ name }) => name) ?? []);
  return {
    rows,
    rejected,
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

/** Gives all rows of a brand or product the first one's shared fields. Otherwise each import would change them back and forth. */
export function unifySharedFields(rows: readonly BatchRow[]): void {
  for (const field of SHARED_FIELDS) {
    const firstValues = new Map<unknown, unknown>();
    for (const row of rows) {
      const owner = field === 'brandLogo' ? row.brand : (row.product ?? row.stamped?.product);
      if (!owner || row[field] === undefined) continue;
      if (firstValues.has(owner)) Object.assign(row, { [field]: firstValues.get(owner) });
      else firstValues.set(owner, row[field]);
    }
  }
}

/** Returns the name of the file's column for the path of a validation issue. */
function columnAt([field, index]: readonly PropertyKey[], attrs: unknown): string {
  const name = field === 'attrs' && NamedAttributes.safeParse(attrs).data?.[Number(index)]?.name;
  return name ? `attr:${name.slice(0, 40)}` : String(field);
}
