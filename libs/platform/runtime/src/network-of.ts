import ipaddr from 'ipaddr.js';
import { isIPv4 } from 'node:net';

/** An ISP commonly gives one household a /56, in which it may use any address. */
const IPV6_PREFIX_BYTES = 7;

/** Returns what counts as one client in rate limits and quotas: an IPv4 address, or an IPv6 /56. */
export function networkOf(address: string | undefined): string {
  // A socket that has closed has no address.
  if (address === undefined) return '';
  if (isIPv4(address) || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv4') return parsed.toString();
  return `${Buffer.from(parsed.toByteArray().slice(0, IPV6_PREFIX_BYTES)).toString('hex')}/56`;
}
