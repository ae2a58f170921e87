/** One row of a sheet, whatever the format of its file. */
export interface SheetRecord {
  /** Where the row begins in the file, from 1. */
  line: number;
  cells: string[];
  /** Why it is refused, when that was found before its cells were read. */
  fault?: string;
}

/** A sheet from its header down. */
export interface Table {
  /** A file with no header gets one of empty cells, on line 0. */
  header: SheetRecord;
  /** Absent where cells cannot slide out of their columns, as in a workbook. */
  delimiter?: string;
  /** Starts below the header each time, and gives some records at once. */
  records(): AsyncIterable<SheetRecord[]> | Iterable<SheetRecord[]>;
}

export const MAX_FILE_BYTES = 500_000_000;
export const MAX_ROWS = 2_000_000;
export const TOO_MANY_ROWS = 'The file has more than 2 million rows. Split it.';

export const saysSomething = ({ cells }: SheetRecord): boolean =>
  cells.some((cell) => /[^\s\p{Cc}]/u.test(cell));
