import { migration, unlessColumnExists } from '@huojia/platform/mysql';

export const orderSaleValues = migration(
  'OrderSaleValues1799020800100',
  unlessColumnExists('spu_sale_attr_value', 'position', 'ALTER TABLE spu_sale_attr_value ADD position INT'),
);
