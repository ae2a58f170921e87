import { migration, unlessColumnExists } from '@huojia/platform/mysql';

export const addOrderAddresses = migration(
  'AddOrderAddresses1799020800500',
  unlessColumnExists('sale_order', 'address', 'ALTER TABLE sale_order ADD address VARCHAR(45)'),
);
