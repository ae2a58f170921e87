export { bulk, bulkAllowingRejections, writeAliasOf, type RejectedDocument } from './bulk';
export { EngineConnection, engineError, SEARCH } from './engine-connection';
export type { Server } from './identify-server';
export { inSnapshot } from './snapshot';
