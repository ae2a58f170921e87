import type { SeededRandom } from '@huojia/platform/runtime';
import { sortedIndex } from 'es-toolkit/compat';

/** Returns a sampler with a Zipf distribution, which picks the nth item with a weight of 1/n. */
export function zipfSampler<T>(random: SeededRandom, items: readonly T[]): () => T {
  const cumulativeWeights: number[] = [];
  let total = 0;
  for (let rank = 1; rank <= items.length; rank++) {
    total += 1 / rank;
    cumulativeWeights.push(total);
  }
  return () => items[sortedIndex(cumulativeWeights, random.float() * total)] as T;
}
