import { continues, normalisedKey, type Token } from './units';

export interface Found<Value> {
  length: number;
  value: Value;
}

/** Finds listed phrases in text, in time that does not grow with the list. */
export class PhraseTable<Value> {
  private readonly values = new Map<string, Value>();
  /** By a phrase's first character, the length of the longest key that starts with it. */
  private readonly longest = new Map<string, number>();

  get(phrase: readonly Token[]): Value | undefined {
    return this.values.get(stemmedKey(phrase));
  }

  set(phrase: readonly Token[], value: Value): void {
    const first = phrase[0]?.text.charAt(0);
    if (first === undefined) return;
    this.values.set(stemmedKey(phrase), value);
    this.longest.set(first, Math.max(this.longest.get(first) ?? 0, normalisedKey(phrase).length));
  }

  /** The phrases that start at a unit, longest first. */
  startingAt(units: readonly Token[], from: number): Found<Value>[] {
    const longest = this.longest.get(units[from]?.text.charAt(0) ?? '') ?? 0;
    const found: Found<Value>[] = [];
    if (longest === 0) return found;
    const phrase: Token[] = [];
    for (const unit of units.slice(from, from + longest)) {
      const previous = phrase.at(-1);
      if (previous && !continues(previous, unit)) break;
      phrase.push(unit);
      const value = this.get(phrase);
      if (value !== undefined) found.unshift({ length: phrase.length, value });
    }
    return found;
  }
}

/** Unit by unit, so that whatever holds a listed phrase can be found by a phrase search. */
export function stemmedKey(phrase: readonly Token[]): string {
  return phrase.map(({ term }) => term).join(' ');
}
