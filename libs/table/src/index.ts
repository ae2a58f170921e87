export { rowsToRefresh, type Copy, type Reporter } from './catch-up';
export { dropTable, indexTable } from './redis/index-table';
export { withTableSearch, type Found, type TableSearch } from './redis/search-table';
export type { SearchedColumns } from './redis/table-index';
export { secretColumns } from './secret-columns';
export { quoted, SourceTable, withoutSecrets, type SourceColumn, type SourceOptions } from './source-table';
export { TableError } from './table-error';
export { ChangeTimes, type Mark } from './mark';
