/**
 * SQL on Elasticsearch, with MySQL's results. Each folder uses only those before it: parsing (text to AST), values
 * (numbers, times and their comparison), binding (names to columns), translating (AST to query DSL), executing (paging
 * through hits or buckets, and producing rows).
 */
export { SqlError, sqlError } from './sql-error';
export { schemalessTable, type Column, type Dsl, type Table } from './table';

export type { Select } from './parsing/ast';
export { parseSelect } from './parsing/parse-select';

export { scaledFloor } from './values/numbers';
export { toWide } from './values/wide-numbers';

export type { SqlPlan } from './translating/sql-plan';
export { translate } from './translating/translate';

export { executePlan } from './executing/execute-plan';
export type { SearchFunction, SearchResponse } from './executing/search-function';
