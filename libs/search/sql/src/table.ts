/** Describes an Elasticsearch index as a SQL table. */

/** A request, or a part of one, in Elasticsearch's query DSL. */
export type Dsl = Record<string, unknown>;

export interface Column {
  name: string;
  /** Other words for it. A query cannot use them, and its error then names this column. */
  synonyms?: readonly string[];
  /** The field's path in a document. A `text` column must be mapped as a keyword. */
  field: string;
  /**
   * A `wide` number has more digits than a double holds, and is stored as the sortable text that `toWide` returns.
   * Literals for an `untyped` column go to Elasticsearch as they were written.
   */
  type: 'text' | 'number' | 'float' | 'wide' | 'boolean' | 'time' | 'untyped';
  /** A number is stored as an integer that is scaled by this many decimal places, such as 2 for a price in cents. */
  decimals?: number;
  /** The output format of a time, in Luxon's tokens. */
  format?: string;
  /** Marks a `wide` number as a time in microseconds. This is the same value as a date field, for date functions. */
  asDate?: Column;
  /** An unindexed column can only be selected. */
  isUnindexed?: boolean;
}

export interface Table {
  name: string;
  /** If these are absent, any name is accepted as an untyped column. */
  columns?: readonly Column[];
  /** The zone for literals without an offset, for the boundaries of days, and for times in results. */
  timeZone: string;
  /** A unique field, which is the tiebreaker of every sort. */
  key?: string;
  /** A filter that is added to every query. */
  filter?: Dsl;
  /** Translates `MATCH(columns) AGAINST(words)`. */
  fullText?: (columns: readonly Column[], words: string) => Dsl;
  /**
   * Translates a test of `attrs.NAME`. The query matches the rows whose attribute has one of the values. Without
   * `values`, it matches every row that has the attribute.
   */
  attribute?: (name: string, values?: readonly string[]) => Dsl;
}

/** A table whose columns are unknown, for translating a query without running it. */
export const schemalessTable = (name: string): Table => ({
  name,
  timeZone: 'UTC',
  fullText: (columns, query) => ({
    multi_match: { query, fields: columns.map(({ field }) => field), type: 'cross_fields', operator: 'and' },
  }),
});
