import { migration, unlessColumnExists } from '@huojia/platform/mysql';

/**
 * Adds the columns by which a sale records that its SKU is off the shelf and reports its paid units to product, and an
 * index of each shopper's orders.
 */
export const linkSalesToSkus = migration('LinkSalesToSkus1798761600010', [
  ...unlessColumnExists(
    'sale',
    'is_withdrawn',
    `ALTER TABLE sale
      ADD is_withdrawn TINYINT NOT NULL DEFAULT 0 COMMENT 'Its SKU is off the shelf',
      ADD is_closed TINYINT NOT NULL DEFAULT 0 COMMENT 'It has ended, and no more orders will be placed',
      ADD is_reconciled TINYINT NOT NULL DEFAULT 0 COMMENT 'The catalogue has its final figures',
      ADD paid INT NOT NULL DEFAULT 0,
      ADD paid_before_upgrade INT NOT NULL DEFAULT 0 COMMENT 'Left out of saleCount: the shop may have added them',
      ADD KEY (is_reconciled)`,
  ),
  "UPDATE sale SET paid = (SELECT COUNT(*) FROM sale_order WHERE sale_id = sale.id AND state = 'paid')",
  `UPDATE sale SET paid_before_upgrade = paid, is_closed = is_settled,
     is_reconciled = is_settled AND paid = stock - remaining`,
  `SET @statement = IF(
    EXISTS (SELECT 1 FROM information_schema.statistics
      WHERE table_schema = DATABASE() AND table_name = 'sale_order' AND index_name = 'of_shopper'),
    'DO 0', 'CREATE INDEX of_shopper ON sale_order (shopper_id)')`,
  'PREPARE conditional FROM @statement',
  'EXECUTE conditional',
  'DEALLOCATE PREPARE conditional',
]);
