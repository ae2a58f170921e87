import { migration } from '@huojia/platform/mysql';

const OPTIONS = 'ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin';
const CREATE_TIME = 'create_time TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3)';

export const createAdminTables = migration('CreateAdminTables1798675200002', [
  // It has no foreign key, because a record outlives its SKU.
  `CREATE TABLE IF NOT EXISTS sku_change (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    sku_id BIGINT NOT NULL,
    old_price DECIMAL(12, 2) NOT NULL,
    new_price DECIMAL(12, 2) NOT NULL,
    old_is_sale TINYINT NOT NULL,
    new_is_sale TINYINT NOT NULL,
    actor VARCHAR(120) NOT NULL,
    ${CREATE_TIME},
    KEY (sku_id)
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS api_key (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    name VARCHAR(100) NOT NULL UNIQUE,
    key_hash CHAR(64) NOT NULL UNIQUE,
    ending CHAR(4) NOT NULL,
    read_only TINYINT NOT NULL,
    created_by VARCHAR(100) NOT NULL,
    last_used TIMESTAMP NULL,
    ${CREATE_TIME}
  ) ${OPTIONS}`,
  // A picture is stored in parts, to stay under any server's max_allowed_packet.
  `CREATE TABLE IF NOT EXISTS upload (
    name VARCHAR(80) NOT NULL,
    part INT NOT NULL,
    content MEDIUMBLOB NOT NULL,
    ${CREATE_TIME},
    PRIMARY KEY (name, part)
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS merged_name (
    kind ENUM('brand', 'category') NOT NULL,
    name VARCHAR(700) NOT NULL COMMENT 'For a category, its three names as a JSON array',
    target_id BIGINT NOT NULL,
    PRIMARY KEY (kind, name),
    KEY (target_id)
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS merged_id (
    table_name VARCHAR(64) NOT NULL,
    id BIGINT NOT NULL,
    target_id BIGINT NOT NULL,
    PRIMARY KEY (table_name, id)
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS gmall_range (
    table_name VARCHAR(64) NOT NULL PRIMARY KEY,
    lowest BIGINT NOT NULL,
    highest BIGINT NOT NULL
  ) ${OPTIONS} COMMENT 'The ids that belong to an imported gmall database'`,
]);
