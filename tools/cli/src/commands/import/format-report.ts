import type { ImportReport } from '@huojia/catalogue-file';
import type { ImportConflict } from '@huojia/contracts';
import { printable } from '../../terminal/printable';
import { formatCount } from '../../terminal/progress-bar';

const LINES_SHOWN = 50;

export type Report = ImportReport & { deleted?: number };

/** Formats the first items, and adds a line that counts the rest. */
export function formatFirstItems<T>(
  items: readonly T[],
  describe: (item: T) => string,
  more: string,
): string[] {
  const hidden = items.length - LINES_SHOWN;
  return [
    ...items.slice(0, LINES_SHOWN).map(describe),
    ...(hidden > 0 ? [`${formatCount(hidden)} more ${more}.`] : []),
  ];
}

export const formatCounts = (counts: Readonly<Record<string, number | undefined>>): string =>
  Object.entries(counts)
    .flatMap(([outcome, count]) => (count === undefined ? [] : `${formatCount(count)} ${outcome}`))
    .join(', ');

function formatConflict({ table, line, column, shop, source }: ImportConflict): string {
  const location = `Conflict, ${table ?? 'line'} ${line}`;
  const other = table ? 'gmall' : 'the file';
  if (shop === null)
    return `${location}: ${JSON.stringify(source)} was changed in ${other}, but stays deleted here`;
  if (source === null)
    return `${location}: ${JSON.stringify(shop)} is gone from ${other}, but stays, since it was edited here`;
  return `${location}, ${column}: the shop's ${JSON.stringify(shop)} is kept, and ${other} has ${JSON.stringify(source)}`;
}

export function formatReport(
  {
    created,
    updated,
    unchanged,
    deleted,
    refused,
    warnings,
    conflicts = [],
    emptyProducts,
    massChange,
  }: Report,
  { dryRun, gmall }: { dryRun?: boolean; gmall?: string },
): string {
  const counts = formatCounts({
    created,
    updated,
    unchanged,
    deleted,
    refused: refused.length,
    'in conflict': conflicts.length || undefined,
  });
  return [
    ...warnings.map((warning) => `Warning, ${warning}`),
    ...formatFirstItems(
      refused,
      ({ line, reason }) => `Refused, ${gmall ? '' : `line ${line}: `}${reason}`,
      'rows were refused; --refused FILE lists them all',
    ),
    // Conflicts about rows that are gone from the source are all printed, because no later import reports them again.
    ...conflicts.filter(({ source }) => source === null).map(formatConflict),
    ...formatFirstItems(
      conflicts.filter(({ source }) => source !== null),
      formatConflict,
      'conflicts; --json lists them all',
    ),
    ...(emptyProducts ? [`Products with no SKU: ${formatCounts(emptyProducts)}.`] : []),
    dryRun ? `Dry run, so nothing has changed: ${counts}.` : `${counts}.`,
    ...(massChange ? ['To confirm the import, run it with --yes.'] : []),
  ]
    .map(printable)
    .join('\n');
}
