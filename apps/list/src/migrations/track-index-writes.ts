import { migration, unlessColumnExists } from '@huojia/platform/mysql';

const addColumn = (name: string, definition: string): string[] =>
  unlessColumnExists('index_state', name, `ALTER TABLE index_state ADD COLUMN ${name} ${definition}`);

export const trackIndexWrites = migration('TrackIndexWrites1798761600010', [
  ...addColumn('checkpoint_begun', 'BIGINT NOT NULL DEFAULT 0'),
  ...addColumn('checkpoint_saved', 'BIGINT NOT NULL DEFAULT 0'),
  ...addColumn('checkpoint_version', 'BIGINT NOT NULL DEFAULT 0'),
  ...addColumn('checkpoint_index', 'VARCHAR(200)'),
  `CREATE TABLE IF NOT EXISTS index_handover (
    sku_id BIGINT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL
  ) ENGINE = InnoDB COMMENT 'SKUs that an instance of an older release could not write to a newer index'`,
]);
