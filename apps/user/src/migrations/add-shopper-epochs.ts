import { migration, unlessColumnExists } from '@huojia/platform/mysql';

export const addShopperEpochs = migration(
  'AddShopperEpochs1799020800501',
  unlessColumnExists('shopper', 'epoch', 'ALTER TABLE shopper ADD epoch INT NOT NULL DEFAULT 0'),
);
