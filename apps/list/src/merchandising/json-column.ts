import type { ColumnOptions } from 'typeorm';

/** TypeORM's `simple-json` is a TEXT column, whose 64 KB are too few for the largest rules and settings. */
export const LARGE_JSON: ColumnOptions = {
  type: 'mediumtext',
  transformer: {
    to: (value: unknown): string => JSON.stringify(value),
    from: (text: string): unknown => JSON.parse(text),
  },
};
