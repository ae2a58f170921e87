import { migration } from '@huojia/platform/mysql';

/**
 * A binary collation keeps `ab-1` apart from `AB-1`, and one emoji from another. TIMESTAMP is the same instant in
 * every session's time zone. Foreign keys restrict: a cascade would delete rows without a trace in the binlog.
 */
const table = (name: string, definitions: string): string => `
  CREATE TABLE IF NOT EXISTS ${name} (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    ${definitions},
    create_time TIMESTAMP(6) NOT NULL DEFAULT CURRENT_TIMESTAMP(6),
    update_time TIMESTAMP(6) NOT NULL DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6),
    KEY (update_time)
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin`;

const spuPictures = `
  spu_id BIGINT NOT NULL,
  img_name VARCHAR(255),
  img_url VARCHAR(2000) NOT NULL,
  FOREIGN KEY (spu_id) REFERENCES spu_info (id)`;

export const createCatalogue = migration('CreateCatalogue1798588800000', [
  table('base_category1', 'name VARCHAR(100) NOT NULL, UNIQUE KEY (name)'),
  table(
    'base_category2',
    `name VARCHAR(100) NOT NULL,
    category1_id BIGINT NOT NULL,
    UNIQUE KEY (category1_id, name),
    FOREIGN KEY (category1_id) REFERENCES base_category1 (id)`,
  ),
  table(
    'base_category3',
    `name VARCHAR(100) NOT NULL,
    category2_id BIGINT NOT NULL,
    UNIQUE KEY (category2_id, name),
    FOREIGN KEY (category2_id) REFERENCES base_category2 (id)`,
  ),
  `CREATE OR REPLACE SQL SECURITY INVOKER VIEW base_category_view AS
    SELECT c3.id, c1.id AS category1_id, c1.name AS category1_name, c2.id AS category2_id,
      c2.name AS category2_name, c3.id AS category3_id, c3.name AS category3_name
    FROM base_category3 c3
    JOIN base_category2 c2 ON c2.id = c3.category2_id
    JOIN base_category1 c1 ON c1.id = c2.category1_id`,
  table('base_trademark', 'tm_name VARCHAR(100) NOT NULL, logo_url VARCHAR(2000), UNIQUE KEY (tm_name)'),
  table(
    'base_attr_info',
    `attr_name VARCHAR(100) NOT NULL,
    category_id BIGINT,
    category_level TINYINT NOT NULL DEFAULT 0 COMMENT '0: an attribute of the whole shop',
    KEY (attr_name),
    KEY (category_level, category_id),
    CHECK (category_level BETWEEN 0 AND 3 AND (category_level = 0) = (category_id IS NULL))`,
  ),
  table(
    'base_attr_value',
    `value_name VARCHAR(255) NOT NULL,
    attr_id BIGINT NOT NULL,
    UNIQUE KEY (attr_id, value_name),
    UNIQUE KEY (attr_id, id),
    FOREIGN KEY (attr_id) REFERENCES base_attr_info (id)`,
  ),
  table('base_sale_attr', 'name VARCHAR(100) NOT NULL, UNIQUE KEY (name)'),
  table(
    'spu_info',
    `spu_code VARCHAR(100),
    spu_name VARCHAR(255) NOT NULL,
    description MEDIUMTEXT,
    category3_id BIGINT NOT NULL,
    tm_id BIGINT,
    UNIQUE KEY (spu_code),
    FOREIGN KEY (category3_id) REFERENCES base_category3 (id),
    FOREIGN KEY (tm_id) REFERENCES base_trademark (id)`,
  ),
  table('spu_image', spuPictures),
  table('spu_poster', spuPictures),
  table(
    'spu_sale_attr',
    `spu_id BIGINT NOT NULL,
    base_sale_attr_id BIGINT NOT NULL,
    sale_attr_name VARCHAR(100) NOT NULL,
    is_derived TINYINT NOT NULL DEFAULT 0 COMMENT 'Made by an import, which keeps it in step with the SKUs',
    UNIQUE KEY (spu_id, base_sale_attr_id),
    FOREIGN KEY (spu_id) REFERENCES spu_info (id),
    FOREIGN KEY (base_sale_attr_id) REFERENCES base_sale_attr (id)`,
  ),
  table(
    'spu_sale_attr_value',
    `spu_id BIGINT NOT NULL,
    base_sale_attr_id BIGINT NOT NULL,
    sale_attr_value_name VARCHAR(255) NOT NULL,
    UNIQUE KEY (spu_id, base_sale_attr_id, sale_attr_value_name),
    UNIQUE KEY (spu_id, id),
    FOREIGN KEY (spu_id, base_sale_attr_id) REFERENCES spu_sale_attr (spu_id, base_sale_attr_id)`,
  ),
  table(
    'sku_info',
    `spu_id BIGINT NOT NULL,
    sku_code VARCHAR(100) COMMENT 'Not unique: real exports repeat a code among variants',
    barcode VARCHAR(100),
    sku_name VARCHAR(255) NOT NULL,
    sku_desc MEDIUMTEXT,
    price DECIMAL(12, 2) NOT NULL,
    weight DECIMAL(10, 3),
    tm_id BIGINT,
    category3_id BIGINT NOT NULL,
    sku_default_img VARCHAR(2000),
    is_sale TINYINT NOT NULL DEFAULT 0,
    awaits_price TINYINT NOT NULL DEFAULT 0 COMMENT 'Off sale only because it was imported at a price of zero',
    stock INT COMMENT 'NULL: not tracked',
    sale_count INT NOT NULL DEFAULT 0,
    comment_count INT NOT NULL DEFAULT 0,
    UNIQUE KEY (spu_id, id),
    KEY (sku_code),
    KEY (barcode),
    KEY (sku_name),
    CHECK (price >= 0 AND is_sale IN (0, 1) AND sale_count >= 0 AND comment_count >= 0),
    FOREIGN KEY (spu_id) REFERENCES spu_info (id),
    FOREIGN KEY (tm_id) REFERENCES base_trademark (id),
    FOREIGN KEY (category3_id) REFERENCES base_category3 (id)`,
  ),
  table(
    'sku_image',
    `sku_id BIGINT NOT NULL,
    img_name VARCHAR(255),
    img_url VARCHAR(2000) NOT NULL,
    spu_img_id BIGINT,
    is_default TINYINT NOT NULL DEFAULT 0,
    FOREIGN KEY (sku_id) REFERENCES sku_info (id),
    FOREIGN KEY (spu_img_id) REFERENCES spu_image (id)`,
  ),
  table(
    'sku_attr_value',
    `sku_id BIGINT NOT NULL,
    attr_id BIGINT NOT NULL,
    value_id BIGINT NOT NULL,
    UNIQUE KEY (sku_id, attr_id),
    FOREIGN KEY (sku_id) REFERENCES sku_info (id),
    FOREIGN KEY (attr_id, value_id) REFERENCES base_attr_value (attr_id, id)`,
  ),
  // Both keys go through spu_id, so a SKU cannot hold a value of another SPU.
  table(
    'sku_sale_attr_value',
    `sku_id BIGINT NOT NULL,
    spu_id BIGINT NOT NULL,
    sale_attr_value_id BIGINT NOT NULL,
    UNIQUE KEY (spu_id, sku_id, sale_attr_value_id),
    KEY (sku_id),
    FOREIGN KEY (spu_id, sku_id) REFERENCES sku_info (spu_id, id),
    FOREIGN KEY (spu_id, sale_attr_value_id) REFERENCES spu_sale_attr_value (spu_id, id)`,
  ),
  table(
    'outbox',
    `lane ENUM('edit', 'bulk') NOT NULL,
    payload MEDIUMTEXT NOT NULL,
    request_id VARCHAR(64),
    KEY (lane, id)`,
  ),
  table(
    'sweep',
    `scope VARCHAR(20) NOT NULL,
    subject MEDIUMTEXT NOT NULL,
    after_id BIGINT NOT NULL DEFAULT 0,
    delay INT NOT NULL COMMENT 'Seconds'`,
  ),
  table(
    'capture_state',
    `leader CHAR(36),
    beat BIGINT NOT NULL DEFAULT 0 COMMENT 'Microseconds',
    position TEXT,
    captured_up_to BIGINT COMMENT 'Microseconds'`,
  ),
  'INSERT IGNORE INTO capture_state (id) VALUES (1)',
  table('write_lock', 'name VARCHAR(100) NOT NULL, UNIQUE KEY (name)'),
  "INSERT IGNORE INTO write_lock (name) VALUES ('keys')",
]);
