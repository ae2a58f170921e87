import { migration } from '@huojia/platform/mysql';

export const createIdempotentRequests = migration('CreateIdempotentRequests1798934400001', [
  `CREATE TABLE IF NOT EXISTS idempotent_request (
    key_hash CHAR(64) CHARACTER SET ascii NOT NULL PRIMARY KEY,
    request_hash CHAR(64) CHARACTER SET ascii NOT NULL,
    result MEDIUMTEXT COMMENT 'JSON',
    create_time DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
    KEY (create_time)
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin`,
]);
