import { hash } from 'node:crypto';

/** Chance that follows from a seed. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  between(least: number, most: number): number {
    const fraction = parseInt(hash('sha256', `${this.seed} ${this.throws++}`).slice(0, 8), 16) / 2 ** 32;
    return least + Math.floor(fraction * (most - least + 1));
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
