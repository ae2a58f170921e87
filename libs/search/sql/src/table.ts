export type Dsl = Record<string, unknown>;

export interface Column {
  name: string;
  /** Its path in a document. Text must be mapped as a keyword. */
  field: string;
  /**
   * Literals for an `untyped` one go to the engine as they were written. A `wide` number has more digits than a double
   * holds, and is stored as the text that `toWide` gives.
   */
  type: 'text' | 'number' | 'float' | 'wide' | 'boolean' | 'time' | 'untyped';
  /** A number is stored whole, in units of this decimal place. */
  decimals?: number;
  /** How a time is shown, in Luxon's tokens. */
  format?: string;
  /** For a `wide` number that is a time in microseconds: the same as a date of the engine's. */
  asDate?: Column;
  /** It can be selected, and nothing else. */
  isUnindexed?: boolean;
}

export interface Table {
  name: string;
  /** Without them, any name is a column. */
  columns?: readonly Column[];
  /** Of times that have no offset, of days, and of times in answers. */
  timeZone: string;
  /** Differs in every row, and so ends each order. */
  key?: string;
  /** What every query is kept to. */
  filter?: Dsl;
  fullText?: (columns: readonly Column[], words: string) => Dsl;
  /** For `attrs.NAME`: rows that have one of these values, or with none given, any. */
  attribute?: (name: string, values?: readonly string[]) => Dsl;
}

export const schemalessTable = (name: string): Table => ({
  name,
  timeZone: 'UTC',
  fullText: (columns, query) => ({
    multi_match: { query, fields: columns.map(({ field }) => field), type: 'cross_fields', operator: 'and' },
  }),
});
