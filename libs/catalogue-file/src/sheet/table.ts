import type { Period } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';

/** A reduced price with dates. The price is the text of its cell. */
export type OfferCells = Period & { price: string };

/** One row of a sheet, whatever the format of its file. */
export interface SheetRecord {
  /** The row's number as a spreadsheet shows it. A cell with line breaks does not make it several rows. */
  line: number;
  cells: string[];
  /** The reason for rejecting the row, if one was found before its cells were parsed. */
  error?: Problem;
  /** The rows of a platform's file that this one was read together with, such as its parent product's. */
  relatedLines?: readonly number[];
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
export const TOO_MANY_ROWS = problem('file.tooManyRows', { max: MAX_ROWS });

export const isNonEmpty = ({ cells }: SheetRecord): boolean =>
  cells.some((cell) => /[^\s\p{Cc}]/u.test(cell));
