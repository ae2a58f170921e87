import type { Span, TokenText } from './token-text';

/** A name that ends in a sign or in "plus", such as S9+, S9 Plus and C#. Its span is the name's last token. */
export interface SignedName extends Span {
  /** That token with the sign, such as `9+`. */
  text: string;
  /** Whether the sign is the word "plus", which is then the next token. */
  isSpeltOut: boolean;
}

export function findSignedNames(text: TokenText): SignedName[] {
  const names: SignedName[] = [];
  text.tokens.forEach((token, start) => {
    if (token.kind === 'han') return;
    const next = text.tokens[start + 1];
    const gap = text.gapAfter(start);
    const isSpeltOut = next?.text === 'plus' && text.followsDirectly(start + 1);
    // One plus joins two values in 8GB+128GB, and in "8GB+ 128GB".
    const joinsValues =
      (gap === '+' && next !== undefined && next.kind !== 'han') ||
      (token.kind === 'letters' && !token.hasGapBefore && text.tokens[start - 1]?.kind === 'digits');
    const sign = isSpeltOut ? '+' : /^(?:\+\+|\+|#)/.exec(gap)?.[0];
    if (sign && (isSpeltOut || sign !== '+' || !joinsValues))
      names.push({ start, end: start + 1, text: token.text + sign, isSpeltOut });
  });
  return names;
}
