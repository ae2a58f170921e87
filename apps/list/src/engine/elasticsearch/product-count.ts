/** Counts the distinct products of a grouped search exactly, although the cardinality aggregation is approximate. */
import type { estypes } from '@elastic/elasticsearch';
import type { SearchParam } from '@huojia/contracts';

/** Up to this many distinct values, the engine counts their hashes one by one. Beyond it, it estimates. */
export const EXACT_PRODUCT_COUNT = 3000;

const KEPT_BITS = 25n;
const MASK = (1n << 64n) - 1n;

/** Returns the inverse of an odd number modulo 2^64. Each step of Newton's method doubles the correct bits. */
function inverseOf(odd: bigint): bigint {
  let inverse = odd;
  for (let step = 0; step < 5; step += 1) inverse = (inverse * (2n - odd * inverse)) & MASK;
  return inverse;
}

const UNDO_FIRST = inverseOf(0x4cd6944c5cc20b6dn);
const UNDO_SECOND = inverseOf(0xfc12c5b19d3259e9n);

/**
 * A permutation of 25-bit numbers that scatters neighbouring ids, because the engine's estimates assume random hashes.
 */
function shuffle(id: number): number {
  let bits = id;
  for (const odd of [0x13c6ef3, 0x0b5ad4f, 0x1d35a2d]) {
    bits = Math.imul(bits, odd) & (2 ** Number(KEPT_BITS) - 1);
    bits ^= bits >>> 13;
  }
  return bits;
}

/**
 * Returns the value by which products are counted. The engine keeps only the top 25 bits of a value's hash, so two
 * plain ids often collide and a count comes out one short. This runs the engine's 64-bit hash mixer backward, to find
 * the value whose hash has the shuffled SPU id in those bits.
 */
export function productKey(spuId: number): string {
  const kept = BigInt(shuffle(spuId));
  const rest = BigInt.asUintN(64, BigInt(spuId) * 0x9e3779b97f4a7c15n) >> KEPT_BITS;
  let value = (kept << (64n - KEPT_BITS)) | rest;
  value = ((value ^ (value >> 32n)) * UNDO_SECOND) & MASK;
  value = ((value ^ (value >> 29n) ^ (value >> 58n)) * UNDO_FIRST) & MASK;
  return String(BigInt.asIntN(64, value ^ (value >> 32n)));
}

/** The sub-aggregation that makes a bucket count products, when the search is grouped. */
export function productCountAggregation({
  groupBy,
}: SearchParam): Pick<estypes.AggregationsAggregationContainer, 'aggs'> {
  if (!groupBy) return {};
  return {
    aggs: { products: { cardinality: { field: 'productKey', precision_threshold: EXACT_PRODUCT_COUNT } } },
  };
}
