export { parseSelect } from './parsing/parse-select';
export type { Select } from './parsing/select';
export { run, type Search, type SearchAnswer } from './running/run';
export { SqlError } from './sql-error';
export { anyTable, type Column, type Dsl, type Table } from './table';
export { translate, type Plan } from './translating/translate';
export { scaledFloor, toWide } from './translating/literals';
