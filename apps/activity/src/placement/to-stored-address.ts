import { isIP } from 'node:net';
import { MAX_ADDRESS_LENGTH } from '../orders/order.entity';

/**
 * Returns an address as the blocklist takes it. A trusted proxy may pass on any text, and text that the column cannot
 * hold would fail a whole batch of orders.
 */
export function toStoredAddress(address = ''): string | null {
  if (address.length > MAX_ADDRESS_LENGTH || isIP(address) === 0) return null;
  return address.toLowerCase().replace(/^::ffff:(?=\d+\.)/, '');
}
