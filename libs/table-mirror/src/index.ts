export { mirrorTable } from './mirror-table';
export { queryMirror } from './query-mirror';
