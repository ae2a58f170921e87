import { LRUCache } from 'lru-cache';
import { BlockList, isIPv6 } from 'node:net';

const MAX_CACHED_ADDRESSES = 100_000;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Returns a function that says whether an IP address is one of these addresses, or in one of these CIDR ranges. */
export function createAddressMatcher(addressesAndRanges: readonly string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const entry of addressesAndRanges) {
    const [address = '', prefix] = entry.split('/');
    list.addSubnet(address, Number(prefix ?? (isIPv6(address) ? 128 : 32)), familyOf(address));
  }
  // Each check scans the whole list, so the results are cached.
  const results = new LRUCache<string, boolean>({
    max: MAX_CACHED_ADDRESSES,
    memoMethod: (address) => list.check(address, familyOf(address)),
  });
  return (address) => results.memo(address);
}
