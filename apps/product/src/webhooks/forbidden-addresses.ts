import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { BlockList, isIP, isIPv6 } from 'node:net';

/**
 * Link-local ranges, where clouds serve a machine's credentials, and the two other addresses at which Alibaba Cloud and
 * AWS do. Private ranges are allowed, because that is where an ERP usually is.
 */
const FORBIDDEN_RANGES = [
  ['169.254.0.0', 16],
  ['fe80::', 10],
  // This is 169.254.0.0/16 as NAT64 translates it.
  ['64:ff9b::a9fe:0', 112],
  ['100.100.100.200', 32],
  ['fd00:ec2::', 32],
] as const;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** It also matches an IPv4 address in its IPv6 form. */
const forbidden = new BlockList();
for (const [address, prefix] of FORBIDDEN_RANGES) forbidden.addSubnet(address, prefix, familyOf(address));

export class ForbiddenAddressError extends Error {
  constructor(readonly address: string) {
    super(`${address} is a link-local or cloud metadata address`);
  }
}

/** Returns the addresses of a URL's host, which the caller must connect to without another lookup. */
export async function resolveAllowed(
  { hostname }: URL,
  resolve = (name: string): Promise<LookupAddress[]> => lookup(name, { all: true }),
): Promise<LookupAddress[]> {
  const host = hostname.replace(/^\[|\]$/g, '');
  const addresses = isIP(host) ? [{ address: host, family: isIP(host) }] : await resolve(host);
  for (const { address } of addresses)
    if (forbidden.check(address.replace(/%.*/, ''), familyOf(address)))
      throw new ForbiddenAddressError(address);
  return addresses;
}
