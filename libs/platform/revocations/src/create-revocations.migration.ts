import { migration } from '@huojia/platform/mysql';

export const createRevocations = migration('CreateRevocations1798675200000', [
  `CREATE TABLE IF NOT EXISTS revocation (
    subject VARCHAR(200) NOT NULL PRIMARY KEY,
    expires_at BIGINT NOT NULL COMMENT 'Unix seconds',
    is_announced TINYINT NOT NULL DEFAULT 0 COMMENT 'Only user, which ends sign-ins, tells the others',
    create_time TIMESTAMP(6) NOT NULL DEFAULT CURRENT_TIMESTAMP(6),
    KEY (create_time),
    KEY (is_announced)
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin`,
]);
