export { databaseNameOf } from './connect';
export { Database } from './database';
export { migration, unlessColumnExists } from './migrate';
export { RowLocked } from './row-locked';
export { serverErrorNumber } from './session';
export { Sql } from './sql';
