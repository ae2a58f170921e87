import { migration } from '@huojia/platform/mysql';

export const createAllotments = migration('CreateAllotments1798761600002', [
  // A row outlives its sale and its SKU, so that a request that arrives late counts nothing twice.
  `CREATE TABLE IF NOT EXISTS sku_allotment (
    sale_id BIGINT NOT NULL,
    sku_id BIGINT NOT NULL,
    held_sku_id BIGINT COMMENT 'The same as sku_id until the sale is over, and then NULL',
    units INT NOT NULL,
    taken INT NOT NULL DEFAULT 0 COMMENT 'Those of the units that count against sku_info.stock',
    sold INT NOT NULL DEFAULT 0 COMMENT 'Paid orders that were added to sku_info.sale_count',
    version BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (sale_id, sku_id),
    CONSTRAINT sku_is_in_a_flash_sale FOREIGN KEY (held_sku_id) REFERENCES sku_info (id)
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin`,
]);
