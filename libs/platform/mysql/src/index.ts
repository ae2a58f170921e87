export { databaseNameOf } from './connect';
export { Database } from './database';
export { DatabaseModule } from './database.module';
export { migration, unlessColumnExists } from './migrate';
export { RowLockedError } from './row-locked-error';
export { serverErrorNumber } from './session';
export { Sql } from './sql';
