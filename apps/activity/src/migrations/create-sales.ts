import { migration } from '@huojia/platform/mysql';

const OPTIONS = 'ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin';

export const createSales = migration('CreateSales1798675200003', [
  `CREATE TABLE IF NOT EXISTS sale (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    sku_id BIGINT NOT NULL,
    sku_name VARCHAR(255) NOT NULL,
    image VARCHAR(2000),
    usual_price DECIMAL(12, 2) NOT NULL,
    price DECIMAL(12, 2) NOT NULL,
    stock INT NOT NULL,
    remaining INT NOT NULL,
    start_time DATETIME(3) NOT NULL COMMENT 'UTC, as are all times here',
    end_time DATETIME(3) NOT NULL,
    captcha TINYINT NOT NULL,
    pay_seconds DOUBLE NOT NULL,
    is_stopped TINYINT NOT NULL DEFAULT 0,
    is_settled TINYINT NOT NULL DEFAULT 0 COMMENT 'It has ended, and no attempt is still on its way',
    epoch INT NOT NULL DEFAULT 0 COMMENT 'Of the one gate whose attempts may become orders',
    version BIGINT NOT NULL DEFAULT 0,
    KEY (is_settled),
    KEY (end_time),
    CHECK (remaining BETWEEN 0 AND stock)
  ) ${OPTIONS}`,
  // Shoppers' ids are binary, because a text column would treat "a" and "a " as equal.
  `CREATE TABLE IF NOT EXISTS sale_order (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    order_id VARCHAR(80) CHARACTER SET ascii COLLATE ascii_bin NOT NULL UNIQUE,
    sale_id BIGINT NOT NULL,
    shopper_id VARBINARY(256) NOT NULL,
    price DECIMAL(12, 2) NOT NULL,
    state ENUM('placed', 'paid', 'cancelled', 'failed') NOT NULL,
    is_live TINYINT AS (IF(state IN ('placed', 'paid'), 1, NULL)) STORED,
    pay_by DATETIME(3) NOT NULL,
    create_time DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
    UNIQUE KEY one_per_shopper (sale_id, is_live, shopper_id),
    KEY (sale_id),
    KEY (state, pay_by),
    FOREIGN KEY (sale_id) REFERENCES sale (id)
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS outbox (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    destination ENUM('broker', 'gate') NOT NULL,
    payload MEDIUMTEXT NOT NULL,
    KEY (destination, id)
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS blocked_address (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    address VARCHAR(50) NOT NULL UNIQUE,
    note VARCHAR(200),
    created_by VARCHAR(100) NOT NULL,
    create_time DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3)
  ) ${OPTIONS}`,
]);
