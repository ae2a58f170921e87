import { magento } from './magento';
import type { Platform } from './platform';
import { prestaShop } from './prestashop';
import { shopify } from './shopify';
import { vendure } from './vendure';
import { wooCommerce } from './woocommerce';

export function detectPlatform(headers: readonly string[]): Platform | undefined {
  return [shopify, wooCommerce, magento, prestaShop, vendure].find((platform) =>
    platform.recognises(headers),
  );
}
