export type { ColumnOffer } from './choose-columns';
export { mirrorTable } from './mirror-table';
export { queryMirror } from './query-mirror';
