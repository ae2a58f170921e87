import { normalise } from '../analysis/normalise';
import type { Token } from '../analysis/tokeniser';

/** A range of token positions, without its end. */
export interface Span {
  start: number;
  end: number;
}

export interface TextMatch extends Span {
  groups: Partial<Record<string, string>>;
}

export const overlaps = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;
export const contains = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** The punctuation that ends a clause. A dash does so only with a space beside it, unlike the one in "t-shirt". */
const CLAUSE_BREAK = /[,;:|()[\]【】。!?]|\s[-–—]|[-–—]\s/;

/** A text's tokens with the normalised text that they come from, so that patterns can be matched across tokens. */
export class TokenText {
  readonly normalised: string;
  private readonly offsets: number[] = [];

  constructor(
    readonly original: string,
    readonly tokens: readonly Token[],
  ) {
    let text = '';
    for (const token of tokens) {
      text += token.gapBefore;
      this.offsets.push(text.length);
      text += token.text;
    }
    this.normalised = text + normalise(original.slice(tokens.at(-1)?.end));
  }

  /** Returns the matches of a global pattern that matches no empty text, except those that begin or end inside a token. */
  findAll(pattern: RegExp): TextMatch[] {
    const matches: TextMatch[] = [];
    // `matchAll` would copy the pattern at each call, which takes longer than matching a short text.
    pattern.lastIndex = 0;
    for (let match = pattern.exec(this.normalised); match; match = pattern.exec(this.normalised)) {
      const { 0: matched, index: from, groups = {} } = match;
      const to = from + matched.length;
      const start = this.offsets.findIndex((_, position) => this.endOffset(position) > from);
      const end = this.offsets.findLastIndex((offset) => offset < to) + 1;
      if (start >= 0 && start < end && (this.offsets[start] ?? 0) >= from && this.endOffset(end - 1) <= to)
        matches.push({ start, end, groups });
    }
    return matches;
  }

  /** The normalised text between a token and the next, or the end. */
  gapAfter(position: number): string {
    return this.normalised.slice(this.endOffset(position), this.offsets[position + 1]);
  }

  startsClause(position: number): boolean {
    const token = this.tokens[position];
    return !token || position === 0 || (token.hasGapBefore && CLAUSE_BREAK.test(token.gapBefore));
  }

  /** Whether the token in this position follows the one before it as directly as its script allows. */
  followsDirectly(position: number): boolean {
    const token = this.tokens[position];
    const previous = this.tokens[position - 1];
    if (!token || !previous) return false;
    if (!token.hasGapBefore) return true;
    return (
      (token.kind !== 'han' || previous.kind !== 'han') && /^(?:\s+|[-'.]|[®©]\s*)$/.test(token.gapBefore)
    );
  }

  /** The normalised text of a span, without its gaps. */
  keyOf({ start, end }: Span): string {
    let key = '';
    for (let position = Math.max(0, start); position < end; position += 1)
      key += this.tokens[position]?.text ?? '';
    return key;
  }

  /** The text of a span as it was typed. */
  originalOf({ start, end }: Span): string {
    return this.original.slice(this.tokens[start]?.start, this.tokens[end - 1]?.end);
  }

  slice({ start, end }: Span): Token[] {
    return this.tokens.slice(start, end);
  }

  private endOffset(position: number): number {
    return (this.offsets[position] ?? 0) + (this.tokens[position]?.text.length ?? 0);
  }
}
