export { RedisConnection, type Script } from './redis-connection';
