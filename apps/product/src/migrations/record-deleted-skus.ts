import { migration } from '@huojia/platform/mysql';

export const recordDeletedSkus = migration('RecordDeletedSkus1799020800201', [
  `CREATE TABLE IF NOT EXISTS deleted_sku (
    id BIGINT NOT NULL PRIMARY KEY,
    sku_name VARCHAR(255) NOT NULL,
    sku_code VARCHAR(100),
    barcode VARCHAR(100),
    variant_id VARCHAR(100),
    spu_code VARCHAR(100)
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin`,
]);
