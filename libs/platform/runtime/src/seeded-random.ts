import { hash } from 'node:crypto';

/**
 * A pseudo-random generator whose sequence depends only on its seed. The demo shop is generated from it, so the
 * sequence must never change.
 */
export class SeededRandom {
  private counter = 0;

  constructor(private readonly seed: string) {}

  /** Returns a number from 0 up to, but not including, 1. */
  float(): number {
    return parseInt(hash('sha256', `${this.seed} ${this.counter++}`).slice(0, 8), 16) / 2 ** 32;
  }

  /** Returns an integer from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.float() * (max - min + 1));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)] as T;
  }

  /** Picks up to `count` items without replacement. */
  sample<T>(items: readonly T[], count: number): T[] {
    const remaining = [...items];
    return items.slice(0, count).flatMap(() => remaining.splice(this.int(0, remaining.length - 1), 1));
  }

  /** Yields the items endlessly, reshuffled after each pass, so that every item appears before any repeats. */
  *shuffledCycle<T>(items: readonly T[]): Generator<T, never> {
    for (;;) yield* this.sample(items, items.length);
  }
}
