import type { Period } from '@huojia/contracts';

/** A reduced price with dates. The price is the text of its cell. */
export type OfferCells = Period & { price: string };

/** One row of a sheet, whatever the format of its file. */
export interface SheetRecord {
  /** The line on which the row begins in the file, counted from 1. */
  line: number;
  cells: string[];
  /** The reason for rejecting the row, if one was found before its cells were parsed. */
  error?: string;
  /** Set by the adapter of a platform that has dated offers, for which the plain format has no column. Null is none. */
  offer?: OfferCells | null;
}

/** A sheet's header and the rows below it. */
export interface Table {
  /** A file with no header gets one of empty cells, on line 0. */
  header: SheetRecord;
  /** Absent for formats in which cells cannot shift between columns, such as a workbook. */
  delimiter?: string;
  /** Yields the rows in batches. Each call starts again below the header. */
  records(): AsyncIterable<SheetRecord[]> | Iterable<SheetRecord[]>;
}

export const MAX_FILE_BYTES = 500_000_000;
export const MAX_ROWS = 2_000_000;
export const TOO_MANY_ROWS = 'The file has more than 2 million rows. Split it.';

export const isNonEmpty = ({ cells }: SheetRecord): boolean =>
  cells.some((cell) => /[^\s\p{Cc}]/u.test(cell));
