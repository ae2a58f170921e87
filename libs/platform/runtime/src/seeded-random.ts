import { hash } from 'node:crypto';

/** Chance that follows from a name, so that generated goods are always the same and one name's luck is no other's. */
export class SeededRandom {
  private throws = 0;

  constructor(private readonly seed: string) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return parseInt(hash('sha256', `${this.seed} ${this.throws++}`).slice(0, 8), 16) / 2 ** 32;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  one<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  /** Never the same one twice. */
  some<T>(choices: readonly T[], count: number): T[] {
    const left = [...choices];
    return choices.slice(0, count).flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }

  /** Every card comes up once before any comes up again. */
  *deal<T>(cards: readonly T[]): Generator<T, never> {
    for (;;) yield* this.some(cards, cards.length);
  }
}
