import { migration } from '@huojia/platform/mysql';

export const createStaff = migration('CreateStaff1798588800000', [
  `CREATE TABLE IF NOT EXISTS staff (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    username VARCHAR(100) NOT NULL UNIQUE,
    password_hash VARCHAR(255) NOT NULL,
    create_time TIMESTAMP(6) NOT NULL DEFAULT CURRENT_TIMESTAMP(6),
    update_time TIMESTAMP(6) NOT NULL DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6)
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin`,
  // The columns, and their order, are rate-limiter-flexible's.
  `CREATE TABLE IF NOT EXISTS rate_limit (
    \`key\` VARCHAR(255) NOT NULL PRIMARY KEY,
    points INT NOT NULL DEFAULT 0,
    expire BIGINT UNSIGNED,
    KEY (expire)
  ) ENGINE = InnoDB DEFAULT CHARSET = ascii COLLATE = ascii_bin`,
]);
