import { normalisedKey, tokenise, type Token } from '../analysis/units';

/** Phrases that no suggestion may hold, however they are spaced, cased or scripted. */
export class BlockedPhrases {
  private readonly keys = new Set<string>();
  private longest = 0;

  add(phrase: string): void {
    const key = normalisedKey(tokenise(phrase));
    this.keys.add(key);
    this.longest = Math.max(this.longest, key.length);
  }

  /** Only whole units count, so blocking `ass` leaves `glass` alone. */
  occurIn(units: readonly Token[]): boolean {
    for (const from of units.keys()) {
      for (let to = from + 1; to <= units.length; to += 1) {
        const key = normalisedKey(units.slice(from, to));
        if (key.length > this.longest) break;
        if (this.keys.has(key)) return true;
      }
    }
    return false;
  }
}
