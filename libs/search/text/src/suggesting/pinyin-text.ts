import { normalisePinyin, pinyinByToken } from '../analysis/pinyin';
import { normalisedKey, tokenise, type Token } from '../analysis/tokeniser';

/** A tokenised text with its pinyin, against which a prefix can be matched as characters, pinyin or initials. */
export class PinyinText {
  readonly tokens: Token[];
  private readonly syllables: Map<Token, string>;

  constructor(readonly text: string) {
    this.tokens = tokenise(text);
    this.syllables = pinyinByToken(this.tokens);
  }

  /**
   * Returns how many tokens the prefix covers from the position `start`, counting a partly covered one, or 0 if it
   * does not match there.
   * @param key the normalised key of what was typed
   */
  matchPrefix(key: string, start: number): number {
    return this.matchTextOrPinyin(key, start) || this.matchInitials(key, start);
  }

  /** Returns the original text of a range of tokens. Any gap but a single joining mark becomes one space. */
  slice(start: number, end: number): string {
    let result = '';
    let previousEnd: number | undefined;
    for (const token of this.tokens.slice(start, end)) {
      const gap = this.text.slice(previousEnd ?? token.start, token.start);
      result += /^[-/+&]?$/.test(gap) ? gap : ' ';
      result += this.text.slice(Math.max(token.start, previousEnd ?? 0), token.end);
      previousEnd = token.end;
    }
    return result;
  }

  /** Whether the key is all of the text from this position on, as characters or as pinyin. */
  spellsOut(key: string, start: number): boolean {
    return key === normalisedKey(this.tokens.slice(start)) || normalisePinyin(key) === this.pinyinFrom(start);
  }

  pinyinFrom(start: number): string {
    return this.tokens
      .slice(start)
      .map((token) => this.syllables.get(token) ?? token.text)
      .join('');
  }

  matchTextOrPinyin(key: string, start: number): number {
    let rest = key;
    for (let position = start; position < this.tokens.length; position += 1) {
      const token = this.tokens[position] as Token;
      const syllable = /^[a-z]/.test(rest) ? this.syllables.get(token) : undefined;
      const typed = syllable ? normalisePinyin(rest) : rest;
      const expected = syllable ?? token.text;
      if (expected.startsWith(typed)) return position - start + 1;
      if (!typed.startsWith(expected)) return 0;
      // A normalised key separates two numbers with an underscore.
      rest = rest.slice(expected.length).replace(/^_/, '');
    }
    return 0;
  }

  matchInitials(key: string, start: number): number {
    const matches = Array.from(key).every((letter, offset) => {
      const token = this.tokens[start + offset];
      return token !== undefined && this.syllables.get(token)?.startsWith(letter);
    });
    return matches ? key.length : 0;
  }
}
