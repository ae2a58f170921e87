export { namesMysqlDatabase } from './mysql-database';
export { mysqlTlsOf } from './mysql-tls';
export { redisClusterOf } from './redis-cluster';
