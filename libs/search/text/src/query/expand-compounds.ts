import { bigramTerm, tokenise, type Token } from '../analysis/tokeniser';
import { phraseOf, type Condition } from '../clauses/condition';
import type { Expansion } from './parsed-query';

const MIN_SPLIT_LENGTH = 3;
const MAX_SPLIT_LENGTH = 12;
const ROUND_THOUSANDS = /^[1-9]\d{2,7}0$/;

/**
 * Joins and splits words, so that spacing does not matter: `pro` in `pro max` matches "ProMax", and `13promax` matches
 * "13 Pro Max". `previous` and `next` are the query's tokens on either side of the part.
 */
export function expandCompounds(
  tokens: readonly Token[],
  previous: Token | undefined,
  next: Token | undefined,
): Expansion[] {
  const [first] = tokens;
  if (tokens.length > 1 || first?.kind === 'digits') return splitEachToken(tokens);
  // A single word needs no splitting, because the index holds every two adjacent words as their compound.
  return [...joinWords(previous, first), ...joinWords(first, next)];
}

function joinWords(first: Token | undefined, second: Token | undefined): Expansion[] {
  if (first?.kind !== 'letters' || second?.kind !== 'letters') return [];
  return [respaced(first.text + second.text, { field: 'grams', term: bigramTerm(first, second) })];
}

function splitEachToken(tokens: readonly Token[]): Expansion[] {
  return tokens
    .flatMap((token, position) => splitsOf(token).map((split) => tokens.toSpliced(position, 1, ...split)))
    .map((variant) => respaced(variant.map(({ text }) => text).join(' '), phraseOf(variant)));
}

function splitsOf({ kind, text }: Token): Token[][] {
  // 10000 is also written as 10,000.
  if (ROUND_THOUSANDS.test(text)) return [tokenise(text.replace(/\B(?=(?:\d{3})+$)/g, ','))];
  if (kind !== 'letters' || text.length < MIN_SPLIT_LENGTH || text.length > MAX_SPLIT_LENGTH) return [];
  return Array.from({ length: text.length - 1 }, (_, index) =>
    tokenise(`${text.slice(0, index + 1)} ${text.slice(index + 1)}`),
  );
}

function respaced(text: string, condition: Condition): Expansion {
  return { kind: 'respaced', text, condition, scoringClauses: [] };
}
