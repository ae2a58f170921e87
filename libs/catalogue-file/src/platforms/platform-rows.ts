/** Conversions and warnings that several platform adapters share. */
import { LIMITS, type ImportAttribute } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { compact, uniq } from 'es-toolkit';
import type { Field } from '../rows/headers';
import { unescapeCell } from '../rows/spreadsheet-escaping';
import type { Table } from '../sheet/table';
import type { Warnings } from '../warnings';
import { toPlainTable, withDecimalPoint, type PlainRow } from './platform';

export const HIDDEN = problem('platformFile.hidden', {});
export const BACKORDERED = problem('platformFile.backordered', {});

export const isSoldOut = (quantity: string): boolean =>
  Number(withDecimalPoint(quantity.replace(/^'/, ''))) <= 0;

export function variantTitle(name: string, options: readonly ImportAttribute[]): string {
  const title = `${name} - ${options.map(({ value }) => unescapeCell(value)).join(' / ')}`;
  return name && options.length > 0 && title.length <= LIMITS.title ? title : name;
}

/** Keeps only the pictures that are URLs, because a path on the other shop's disk would be a broken picture here. */
export function parsePictures(paths: readonly string[]): {
  values: PlainRow['values'];
  warning: Problem | false;
} {
  const named = uniq(compact(paths.map((path) => path.trim())));
  const urls = named.filter((path) => /^https?:\/\//i.test(path));
  return {
    values: { image: urls[0], images: urls.join('\n') },
    warning: urls.length < named.length && problem('platformFile.pictureNotUrl', {}),
  };
}

/** Builds the plain table after one extra pass over the rows, which collects their warnings and attribute names. */
export async function scanToPlainTable(
  source: Table,
  fields: readonly Field[],
  warnings: Warnings,
  rows: () => AsyncIterable<PlainRow[]>,
): Promise<Table> {
  const attributeNames = new Set<string>();
  let hasPictures = false;
  for await (const batch of rows()) {
    for (const row of batch) {
      for (const { name } of row.attrs ?? []) attributeNames.add(name);
      for (const warning of compact(row.warnings ?? [])) warnings.add(warning, row.source.line);
      hasPictures ||= Boolean(row.values?.image);
    }
  }
  // Empty picture columns would clear the pictures that staff have uploaded since.
  const stated = fields.filter((field) => hasPictures || (field !== 'image' && field !== 'images'));
  return toPlainTable(source, stated, attributeNames, async function* () {
    for await (const batch of rows()) yield batch.filter(({ values, error }) => values ?? error);
  });
}
