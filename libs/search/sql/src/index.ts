export { parseSelect } from './parsing/parse-select';
export type { Select } from './parsing/select';
export { executePlan, type SearchFunction, type SearchResponse } from './running/run';
export { SqlError } from './sql-error';
export { schemalessTable, type Column, type Dsl, type Table } from './table';
export { translate, type SqlPlan } from './translating/translate';
export { scaledFloor, toWide } from './translating/literals';
