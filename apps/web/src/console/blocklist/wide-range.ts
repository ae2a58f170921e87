const IPV4_BITS = 32;
/** Ranges this wide are whole providers, and would shut out many shoppers along with one abuser. */
const MAX_WIDE_PREFIX = { ipv4: 16, ipv6: 31, mapped: 112 };

export type WideRange = { kind: 'everyone' | 'ipv6' } | { kind: 'ipv4'; addressCount: number };

/** Describes a range that is too wide to block without asking. It is undefined for anything else, even invalid text. */
export function findWideRange(text: string): WideRange | undefined {
  const [, address, bits] = /^([\da-f.:]+)\/(\d{1,3})$/i.exec(text.trim()) ?? [];
  if (address === undefined) return undefined;
  const prefix = Number(bits);
  if (prefix === 0) return { kind: 'everyone' };
  if (!address.includes(':'))
    return prefix <= MAX_WIDE_PREFIX.ipv4
      ? { kind: 'ipv4', addressCount: 2 ** (IPV4_BITS - prefix) }
      : undefined;
  // IPv4 addresses lie within ::ffff:0:0/96, so a range that starts with zeros can hold all of them.
  const maxPrefix = /^0*:/.test(address) ? MAX_WIDE_PREFIX.mapped : MAX_WIDE_PREFIX.ipv6;
  return prefix <= maxPrefix ? { kind: 'ipv6' } : undefined;
}
