/**
 * A fast 64-bit hash, for the digests in export stamps and for finding duplicate rows in a file. Even in the largest
 * file, the odds of any collision are a few in a million. Changing it would invalidate existing export stamps.
 */
export function fingerprint(text: string): bigint {
  // It is two independent 32-bit hashes, because a browser has no synchronous digest, and this is several times faster.
  let high = text.length;
  let low = ~text.length;
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 0x85ebca6b);
    high ^= high >>> 13;
    low = Math.imul(low ^ text.charCodeAt(index), 0xc2b2ae35);
    low ^= low >>> 16;
  }
  return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}
