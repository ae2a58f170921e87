export { databaseNameOf } from './connect';
export { Database } from './database';
export { migration } from './migrate';
export { Sql } from './sql';
