import { normalisedKey, tokenise, type Token } from '../analysis/tokeniser';

/** Phrases that no suggestion may contain, in any spacing, case or script. */
export class BlockedPhrases {
  private readonly keys = new Set<string>();
  private maxKeyLength = 0;

  add(phrase: string): void {
    const key = normalisedKey(tokenise(phrase));
    this.keys.add(key);
    this.maxKeyLength = Math.max(this.maxKeyLength, key.length);
  }

  /** Only whole tokens match, so blocking `ass` does not block `glass`. */
  occurIn(tokens: readonly Token[]): boolean {
    for (const start of tokens.keys()) {
      for (let end = start + 1; end <= tokens.length; end += 1) {
        const key = normalisedKey(tokens.slice(start, end));
        if (key.length > this.maxKeyLength) break;
        if (this.keys.has(key)) return true;
      }
    }
    return false;
  }
}
