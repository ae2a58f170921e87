export { databaseNameOf } from './connect';
export { Database } from './database';
export { migration, unlessColumnExists } from './migrate';
export { Sql } from './sql';
