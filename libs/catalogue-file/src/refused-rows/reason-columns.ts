/**
 * The two columns that a file of refused rows has in front of the merchant's own. An import takes them off first, so
 * the rest is recognised as it was, and a map's column numbers still fit.
 */
import type { Language } from '@huojia/messages';
import { isNonEmpty, type SheetRecord, type Table } from '../sheet/table';
import type { HeaderRules } from '../table/find-header';

const HEADERS: Record<Language, [string, string]> = { en: ['line', 'reason'], zh: ['原行号', '拒绝原因'] };
const COUNT = HEADERS.en.length;

export const reasonHeaders = (language: Language): string[] => HEADERS[language];

const hasReasonColumns = (cells: readonly string[]): boolean =>
  Object.values(HEADERS).some((headers) => headers.every((header, index) => cells[index]?.trim() === header));

const withoutReason = ({ line, cells }: SheetRecord): SheetRecord => ({ line, cells: cells.slice(COUNT) });

/** Lets the rules see past the reason columns. */
export function allowingReasonColumns(rules: HeaderRules): HeaderRules {
  return {
    // The two columns mark the header even if the merchant's own file had none.
    scoreOf: (cells) => (hasReasonColumns(cells) ? cells.length + COUNT : rules.scoreOf(cells)),
    blankHeader: (records) => rules.blankHeader(records),
  };
}

/** Returns the merchant's own columns. It throws, as for their own file, if the rules cannot use their header. */
export async function withoutReasonColumns(table: Table, rules: HeaderRules): Promise<Table> {
  if (!hasReasonColumns(table.header.cells)) return table;
  const header = withoutReason(table.header);
  async function* records(): AsyncGenerator<SheetRecord[]> {
    for await (const batch of table.records()) yield batch.map(withoutReason);
  }
  if (rules.scoreOf(header.cells) > 0) return { ...table, header, records };

  let first: SheetRecord[] = [];
  for await (const batch of records()) {
    first = batch.filter(isNonEmpty);
    if (first.length > 0) break;
  }
  return { ...table, header: rules.blankHeader([header, ...first].filter(isNonEmpty)), records };
}
