import { migration } from '@huojia/platform/mysql';

const OPTIONS = 'ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin';

export const createWebhooks = migration('CreateWebhooks1798934400003', [
  `CREATE TABLE IF NOT EXISTS webhook (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    url VARCHAR(2000) NOT NULL,
    events VARCHAR(1000) NOT NULL COMMENT 'Separated by commas',
    secret VARCHAR(100) NOT NULL,
    is_enabled TINYINT NOT NULL DEFAULT 1,
    outages INT NOT NULL DEFAULT 0 COMMENT 'Rounds in a row in which the receiver was unreachable or busy',
    paused_until DATETIME(3),
    create_time DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3)
  ) ${OPTIONS}`,
  // It has no foreign key, so that a webhook is deleted at once however long its log is.
  `CREATE TABLE IF NOT EXISTS webhook_delivery (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    webhook_id BIGINT NOT NULL,
    message_id VARCHAR(64) CHARACTER SET ascii NOT NULL,
    type VARCHAR(32) CHARACTER SET ascii NOT NULL,
    payload TEXT NOT NULL,
    lane ENUM('edit', 'bulk') NOT NULL,
    state ENUM('pending', 'delivered', 'failed') NOT NULL DEFAULT 'pending',
    attempts INT NOT NULL DEFAULT 0,
    due_time DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
    state_time DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
    attempt_time DATETIME(3),
    status SMALLINT,
    error VARCHAR(300),
    create_time DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
    UNIQUE KEY message (webhook_id, message_id),
    KEY due (webhook_id, state, lane, due_time),
    KEY log (webhook_id, state, id),
    KEY age (state, state_time)
  ) ${OPTIONS}`,
]);
