/** The headers of the nth visitor, as the gateway would pass them on. The services trust them from loopback. */
export function visitorHeaders(n: number): Record<string, string> {
  return {
    'x-forwarded-for': `10.${(n >> 16) & 255}.${(n >> 8) & 255}.${n & 255}`,
    usertempid: `visitor-${n}`,
  };
}
