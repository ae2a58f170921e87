export { bulk, bulkAccepted, writeAliasOf, type RefusedDocument } from './bulk';
export { EngineConnection, engineError, SEARCH } from './engine-connection';
export { inSnapshot } from './snapshot';
