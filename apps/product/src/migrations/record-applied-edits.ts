import { migration } from '@huojia/platform/mysql';

export const recordAppliedEdits = migration('RecordAppliedEdits1798761600020', [
  `CREATE TABLE IF NOT EXISTS applied_edit (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    run_id BIGINT NOT NULL,
    stamp_key VARCHAR(64) NOT NULL,
    source VARCHAR(255) NOT NULL,
    actor VARCHAR(120) NOT NULL,
    digests MEDIUMTEXT NOT NULL COMMENT 'JSON, by column',
    update_time TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
    KEY (stamp_key),
    KEY (run_id),
    KEY (update_time)
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin
    COMMENT 'The cells of exported rows that imports have applied'`,
]);
