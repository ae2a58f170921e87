import { omitBy } from 'es-toolkit';

/** Some or all of a row's values, by column name. */
export type Columns = Readonly<Record<string, unknown>>;

export interface NamedRow {
  id: number;
  name: string;
}

/** With `lock`, the rows that are read stay locked until the commit. A dry run uses `read`. */
export type ReadMode = 'read' | 'lock';

export const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);

/** Drops the fields that a request left out. */
export const withoutUndefined = (columns: Columns): Columns =>
  omitBy(columns, (value) => value === undefined);

/** Unwraps a row or id that an earlier step of the same transaction has read or written. */
export function mustExist<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('A save lost track of a row that it had just read or written.');
  return value;
}
