import { problem } from '@huojia/messages';
import { maxBy } from 'es-toolkit';
import { detectPlatform } from '../platforms/detect-platform';
import { rejectUnknownWooCommerce } from '../platforms/woocommerce-translations';
import type { ColumnMap } from '../rows/column-map';
import { countKnownColumns, isSameHeader } from '../rows/headers';
import { suggestMap } from '../rows/suggest-map';
import type { SheetRecord } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';

export const LINES_SEARCHED = 50;
/** The search continues this far past the first match, because a row of group labels may be above the real header. */
const LINES_AFTER_FIRST_FIND = 2;

/** How the header of one kind of sheet is recognised. */
export interface HeaderRules {
  /** Returns how well the cells fit, or 0 if they are not a header. */
  scoreOf(cells: readonly string[]): number;
  /** For a file that has no header. It returns an empty one on line 0, or throws. */
  blankHeader(firstRecords: readonly SheetRecord[]): SheetRecord;
}

/** A catalogue's header names at least two known columns, or all those that `--map` names. */
export function catalogueHeaderRules(map: ColumnMap): HeaderRules {
  return {
    scoreOf(cells) {
      const score = headerScore(cells, map);
      return score >= 2 ? score : 0;
    },
    blankHeader: (firstRecords) => blankHeader(firstRecords, map),
  };
}

const namesIn = (map: ColumnMap): string[] =>
  [...map.values()].filter((column) => typeof column === 'string');

function headerScore(cells: readonly string[], map: ColumnMap): number {
  const names = namesIn(map);
  if (names.length > 0)
    return names.every((name) => cells.some((cell) => isSameHeader(cell, name))) ? cells.length + 2 : 0;
  return detectPlatform(cells) ? cells.length + 2 : countKnownColumns(cells);
}

/**
 * Returns the line that looks most like a header.
 * @param candidates the first lines in order. A line may appear several times, split at different delimiters.
 */
export function findHeader<Candidate extends SheetRecord>(
  candidates: Iterable<Candidate>,
  rules: HeaderRules,
): Candidate | undefined {
  const found: Candidate[] = [];
  for (const candidate of candidates) {
    if (found[0] && candidate.line > found[0].line + LINES_AFTER_FIRST_FIND) break;
    if (rules.scoreOf(candidate.cells) > 0) found.push(candidate);
  }
  return maxBy(found, ({ cells }) => rules.scoreOf(cells));
}

/** Returns an empty header if `--map` names every column by number. Otherwise it throws, and suggests a map. */
function blankHeader(firstRecords: readonly SheetRecord[], map: ColumnMap): SheetRecord {
  const names = namesIn(map);
  if (map.size > 0 && names.length === 0) {
    const widths = firstRecords.map(({ cells }) => cells.length).sort((one, other) => one - other);
    return { line: 0, cells: Array<string>(widths[widths.length >> 1] ?? 0).fill('') };
  }
  rejectUnknownWooCommerce(firstRecords);
  throw new UnreadableFileError(
    problem('file.noHeader', { lines: LINES_SEARCHED, headers: names, ...suggestMap(firstRecords) }),
  );
}
