export { BINLOG_VARIABLE_NAMES, findWrongBinlogVariables } from './binlog-variables';
export { callWithDeadline, withTimeout } from './deadline';
export { DependencyUnavailableError, ignoreOutage } from './dependency-error';
export { DownloadError, downloadFile, type DownloadOptions } from './download-file';
export { KeyedMutex } from './keyed-mutex';
export { exitWithError, log } from './log';
export { networkOf } from './network-of';
export {
  currentActor,
  currentIdempotency,
  currentLanguage,
  currentRequestId,
  millisecondsLeft,
  REQUEST_ID_HEADER,
  requestIdFrom,
  runInBackground,
  withDeadline,
  type Idempotency,
} from './request-context';
export { findVersionProblem, OLDEST_VERSIONS, requireVersion, type ServerProduct } from './require-version';
export { SeededRandom } from './seeded-random';
export { apiKeyOf, splitCredentials } from './server-urls/http-credentials';
export { namesMysqlDatabase } from './server-urls/mysql-database';
export { mysqlSecurityOf } from './server-urls/mysql-security';
export { redisClusterOf } from './server-urls/redis-cluster';
export { readSettings, SETTINGS, serviceSettings, setting, type ServiceSettings } from './settings';
