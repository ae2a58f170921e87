import { migration } from '@huojia/platform/mysql';
import { TEXT_TABLE } from './create-controls';

export const createJobs = migration('CreateJobs1798588800003', [
  `CREATE TABLE IF NOT EXISTS job (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    kind VARCHAR(20) NOT NULL,
    repair TINYINT NOT NULL,
    reason VARCHAR(20) NOT NULL,
    state VARCHAR(20) NOT NULL DEFAULT 'waiting',
    step VARCHAR(20),
    done BIGINT NOT NULL DEFAULT 0,
    total BIGINT NOT NULL DEFAULT 0,
    outcome MEDIUMTEXT COMMENT 'JSON',
    error TEXT,
    runner CHAR(36),
    lease_until DATETIME(3),
    create_time TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
    finish_time TIMESTAMP(3) NULL,
    KEY (kind, finish_time)
  ) ${TEXT_TABLE}`,
]);
