export { splitCredentials } from './http-credentials';
export { namesMysqlDatabase } from './mysql-database';
export { mysqlSecurityOf } from './mysql-security';
export { redisClusterOf } from './redis-cluster';
