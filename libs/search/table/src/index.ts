/**
 * Search over any MySQL table, for the CLI. `source` reads the table, and `sync` finds the rows that an index lacks or
 * has stale. The two targets build on those: `redis` is a full-text index, and `elasticsearch` is a mirror for SQL.
 */
export type { ProgressReporter } from './progress-reporter';
export { TableError } from './table-error';

export { withoutPassword } from './source/connection';

export type { SearchedColumns } from './redis/index-metadata';
export { dropTable, indexTable } from './redis/index-table';
export { withTableSearch, type TableSearch, type TableSearchResult } from './redis/search-table';

export type { ColumnOffer } from './elasticsearch/choose-columns';
export { mirrorTable } from './elasticsearch/mirror-table';
export { queryMirror } from './elasticsearch/query-mirror';
