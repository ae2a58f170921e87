import { isCompatibilityMarker } from '../analysis/compatibility';
import type { Word } from '../analysis/dictionary';
import { normalisedKey } from '../analysis/tokeniser';
import { allOf, leavesOf } from '../clauses/condition';
import {
  clausesForToken,
  clausesForWords,
  scoringClause,
  topClauses,
  WEIGHTS,
} from '../clauses/scoring-clause';
import type { ParsedQuery } from '../query/parsed-query';
import type { Correction } from './corrections';
import { parseNegation } from './negation';
import type { Demotion, QueryPlan } from './query-plan';

/** A larger demotion is dropped, to keep the plan under Elasticsearch's limit of 1,024 clauses. */
const MAX_DEMOTION_TERMS = 20;
const ACCESSORY_FACTOR = 0.5;

/** Builds the half of a plan that orders the matches. */
export function buildRanking(
  query: ParsedQuery,
  corrections: readonly Correction[],
): Pick<QueryPlan, 'scoringClauses' | 'demotions'> {
  const negation = parseNegation(query.words);
  const expansions = query.parts.flatMap((part) => part.expansions);
  const clauses = [
    scoringClause('code', normalisedKey(query.tokens), WEIGHTS.code),
    ...clausesForWords(negation.wanted, 1, query.stopWords),
    ...clausesForWords(negation.negated, WEIGHTS.negated, query.stopWords),
    ...findHeadWord(negation.wanted).flatMap((token) => clausesForToken(token, WEIGHTS.headWord)),
    ...negation.scoringClauses,
    ...expansions.flatMap(({ scoringClauses }) => scoringClauses),
    ...corrections.flatMap(({ scoringClauses }) => scoringClauses),
  ];
  const demotions = [...negation.demotions, ...demoteAccessories(query)];
  return {
    scoringClauses: topClauses(clauses),
    demotions: demotions.filter(({ condition }) => leavesOf(condition).length <= MAX_DEMOTION_TERMS),
  };
}

/** The head word names the kind of goods. Chinese and English both put it last, or last before "for" or "with". */
function findHeadWord(words: readonly Word[]): Word {
  const qualifierIndex = words.findIndex(
    (word, index) => index > 0 && (isCompatibilityMarker(word) || normalisedKey(word) === 'with'),
  );
  const phrase = qualifierIndex < 0 ? words : words.slice(0, qualifierIndex);
  return phrase.findLast((word) => word.every(({ kind }) => kind !== 'digits')) ?? [];
}

/** A shopper who types a phone's name wants the phone rather than a case for it, unless the query itself says "for". */
function demoteAccessories({ tokens, words }: ParsedQuery): Demotion[] {
  if (words.some(isCompatibilityMarker)) return [];
  const condition = allOf(tokens.map(({ term }) => ({ field: 'fittedTo', term })));
  return [{ reason: 'is for what the query names', condition, factor: ACCESSORY_FACTOR }];
}
