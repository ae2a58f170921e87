import type { Token } from '../analysis/tokeniser';
import { allOf, hasConcept, phraseOf } from '../clauses/condition';
import type { SignedName } from '../tagging/find-signed-names';
import type { Span } from '../tagging/token-text';
import { concept } from '../taxonomy/concepts';
import type { Expansion } from './parsed-query';

/** Lets the part that ends in the "plus" of `s9 plus` match the sign in "S9+". */
export function expandSigns(
  { start, end }: Span,
  tokens: readonly Token[],
  names: readonly SignedName[],
): Expansion[] {
  const name = names.find((each) => each.isSpeltOut && each.end === end - 1);
  if (!name) return [];
  const before = tokens.slice(start, name.end);
  const condition = allOf([
    ...(before.length > 0 ? [phraseOf(before)] : []),
    hasConcept(concept.signedName(name.text)),
  ]);
  return [{ kind: 'respaced', text: name.text, condition, scoringClauses: [] }];
}
