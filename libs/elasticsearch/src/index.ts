export { bulk, writeAliasOf } from './bulk';
export { EngineConnection, engineError, SEARCH } from './engine-connection';
export { inSnapshot } from './snapshot';
