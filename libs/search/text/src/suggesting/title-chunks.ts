import { continuesWord, splitIntoRuns } from '../analysis/tokeniser';
import type { Span, TokenText } from '../tagging/token-text';

/** An unbroken run of Han characters, or one word or code in another script, such as `KDL-70W850B`. */
export interface Chunk extends Span {
  /** The normalised text, without its gaps. */
  key: string;
  isHan: boolean;
  isInBrackets: boolean;
}

const TRADEMARK_SIGNS = /[®™©]/g;

export function splitIntoChunks(text: TokenText): Chunk[] {
  const runs = splitIntoRuns(
    text.tokens,
    (previous, token) =>
      continuesWord(previous, token) ||
      (previous.kind !== 'han' && token.kind !== 'han' && /^[-/&]$/.test(token.gapBefore)),
  );
  let end = 0;
  let isInBrackets = false;
  return runs.map(({ length, 0: first }) => {
    const span = { start: end, end: (end += length) };
    const bracket = first?.gapBefore.match(/[()[\]【】]/g)?.at(-1);
    if (bracket) isInBrackets = '([【'.includes(bracket);
    return { ...span, key: text.keyOf(span), isHan: first?.kind === 'han', isInBrackets };
  });
}

/** Returns the text as a shopper would type it. */
export function withoutTrademarks(text: string): string {
  return text.replace(TRADEMARK_SIGNS, ' ').replace(/\s+/g, ' ').trim();
}
