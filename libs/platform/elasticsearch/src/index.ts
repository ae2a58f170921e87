export { bulk, bulkAllowingRejections, writeAliasOf, type RejectedDocument } from './bulk';
export { EngineConnection, engineError, SEARCH } from './engine-connection';
export { inSnapshot } from './snapshot';
