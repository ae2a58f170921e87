import { formatChangedValue, type ImportReport } from '@huojia/catalogue-file';
import type { FieldChange, ImportChanges } from '@huojia/contracts';
import { commandLanguage } from '../../terminal/language';
import { printable } from '../../terminal/printable';
import { formatCount } from '../../terminal/progress-bar';
import { texts, type Outcome } from './report-texts';

const LINES_SHOWN = 50;
const CHANGES_SHOWN_PER_COLUMN = 10;

export type Report = ImportReport & { deleted?: number };

/** Formats the first items, and adds a line that counts the rest. */
export function formatFirstItems<T>(
  items: readonly T[],
  describe: (item: T) => string | string[],
  more: (count: string) => string,
): string[] {
  const hidden = items.length - LINES_SHOWN;
  return [
    ...items.slice(0, LINES_SHOWN).flatMap((item) => describe(item)),
    ...(hidden > 0 ? [more(formatCount(hidden))] : []),
  ];
}

export const formatCounts = (counts: Partial<Record<Outcome, number>>): string =>
  (Object.entries(counts) as [Outcome, number | undefined][])
    .flatMap(([outcome, count]) => (count === undefined ? [] : texts.count(outcome, formatCount(count))))
    .join(texts.comma);

function formatChanges({ totals, listed }: ImportChanges, isGmall: boolean): string[] {
  const formatChange = ({ line, sku, title, column, from, to }: FieldChange): string => {
    const values = [from, to].map((value) => formatChangedValue(column, value, commandLanguage));
    return texts.change(line, isGmall, sku ? `${sku} ${title}` : title, values.join(' → '));
  };
  return formatFirstItems(
    totals,
    ({ column, count }) => {
      const shown = listed.filter((change) => change.column === column).slice(0, CHANGES_SHOWN_PER_COLUMN);
      const more = count > shown.length ? [texts.moreChanges(formatCount(count - shown.length))] : [];
      return [texts.changesOf(column, formatCount(count)), ...shown.map(formatChange), ...more];
    },
    texts.moreColumns,
  );
}

export function formatReport(
  report: Report,
  { dryRun, gmall }: { dryRun?: boolean; gmall?: string },
): string {
  const { created, updated, unchanged, deleted, refused, conflicts = [], changes, emptyProducts } = report;
  const counts = formatCounts({
    created,
    updated,
    unchanged,
    deleted,
    refused: refused.length,
    conflicts: conflicts.length || undefined,
  });
  return [
    ...(changes ? formatChanges(changes, gmall !== undefined) : []),
    ...report.warnings.map(texts.warning),
    ...formatFirstItems(
      refused,
      ({ line, reason }) => texts.refused(reason, gmall ? undefined : line),
      texts.moreRefused,
    ),
    // Conflicts about rows that are gone from the source are all printed, because no later import reports them again.
    ...conflicts.filter(({ source }) => source === null).map(texts.conflict),
    ...formatFirstItems(
      conflicts.filter(({ source }) => source !== null),
      texts.conflict,
      texts.moreConflicts,
    ),
    ...(emptyProducts ? [texts.emptyProducts(formatCounts(emptyProducts))] : []),
    dryRun ? texts.dryRun(counts) : texts.done(counts),
    ...(report.massChange ? [texts.confirm] : []),
  ]
    .map(printable)
    .join('\n');
}
