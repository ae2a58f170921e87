import { continuesPhrase, normalisedKey, type Token } from './tokeniser';

export interface PhraseMatch<Value> {
  /** The number of tokens in the phrase. */
  length: number;
  value: Value;
}

/** A map from phrases to values that finds its phrases inside a text, in time that does not grow with its size. */
export class PhraseTable<Value> {
  private readonly values = new Map<string, Value>();
  /** The length of the longest phrase that starts with each character, which bounds how far a lookup must read. */
  private readonly maxLengths = new Map<string, number>();

  get(phrase: readonly Token[]): Value | undefined {
    return this.values.size === 0 ? undefined : this.values.get(stemmedKey(phrase));
  }

  set(phrase: readonly Token[], value: Value): void {
    const firstCharacter = phrase[0]?.text.charAt(0);
    if (firstCharacter === undefined) return;
    this.values.set(stemmedKey(phrase), value);
    const maxLength = Math.max(this.maxLengths.get(firstCharacter) ?? 0, normalisedKey(phrase).length);
    this.maxLengths.set(firstCharacter, maxLength);
  }

  /** Returns the phrases that start at the token in this position, longest first. */
  findAt(tokens: readonly Token[], position: number): PhraseMatch<Value>[] {
    const maxLength = this.maxLengths.get(tokens[position]?.text.charAt(0) ?? '') ?? 0;
    const matches: PhraseMatch<Value>[] = [];
    if (maxLength === 0) return matches;
    const phrase: Token[] = [];
    for (const token of tokens.slice(position, position + maxLength)) {
      const previous = phrase.at(-1);
      if (previous && !continuesPhrase(previous, token)) break;
      phrase.push(token);
      const value = this.get(phrase);
      if (value !== undefined) matches.unshift({ length: phrase.length, value });
    }
    return matches;
  }
}

/** Keeps token boundaries and stems as the index does, so a phrase query finds every text that contains the phrase. */
export function stemmedKey(phrase: readonly Token[]): string {
  return phrase.map(({ term }) => term).join(' ');
}
