import type { Platform } from './platform';
import { shopify } from './shopify';
import { wooCommerce } from './woocommerce';

export function platformOf(headers: readonly string[]): Platform | undefined {
  return [shopify, wooCommerce].find((platform) => platform.recognises(headers));
}
