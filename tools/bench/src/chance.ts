import { sortedIndex } from 'es-toolkit/compat';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded, and unlike `SeededRandom` quick enough for millions of rows. */
export class Chance {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    this.generator.jump();
  }

  fraction(): number {
    return uniformFloat64(this.generator);
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  one<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  /** Draws the nth choice with a weight of 1/n. */
  zipf<T>(choices: readonly T[]): () => T {
    let sum = 0;
    const reached = choices.map((_, place) => (sum += 1 / (place + 1)));
    return () => choices[sortedIndex(reached, this.fraction() * sum)] as T;
  }
}
