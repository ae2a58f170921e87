import type { Word } from '../analysis/dictionary';
import { normalisedKey } from '../analysis/tokeniser';
import {
  clausesForToken,
  clausesForWords,
  CONCEPT_SCORES,
  scoringClause,
  topClauses,
  WEIGHTS,
  type ScoringClause,
} from '../clauses/scoring-clause';
import { isCompatibilityMarker } from '../goods/compatibility';
import type { ParsedQuery } from '../query/parsed-query';
import { concept } from '../taxonomy/concepts';
import type { Correction } from './corrections';
import { buildDemotions, isTypeDecisive } from './demotions';
import type { QueryPlan } from './query-plan';

/** Builds the half of a plan that orders the matches. */
export function buildRanking(
  query: ParsedQuery,
  corrections: readonly Correction[],
  isExact: boolean,
): Pick<QueryPlan, 'scoringClauses' | 'demotions'> {
  const { text, words, stopWords, parts, understanding } = query;
  const { wanted, exclusions } = understanding;
  const head = wanted && wanted.kind !== 'implying' ? text.slice(wanted) : findHeadWord(words);
  const clauses = [
    ...clausesForWords(words, 1, stopWords),
    ...head.flatMap((token) => clausesForToken(token, WEIGHTS.headWord)),
    ...clausesAsSpelt(query),
    ...clausesForType(query, isExact),
    ...exclusions.flatMap((exclusion) => clausesForWords([text.slice(exclusion)], WEIGHTS.negated)),
    ...parts.flatMap(({ expansions }) => expansions.flatMap(({ scoringClauses }) => scoringClauses)),
    ...corrections.flatMap(({ scoringClauses }) => scoringClauses),
  ];
  // With no clause at all, as for a price alone, every match scores the same and popularity decides.
  const code = parts.length > 0 ? [scoringClause('code', normalisedKey(query.tokens), WEIGHTS.code)] : [];
  return {
    scoringClauses: topClauses(parts.length > 0 ? [...code, ...clauses] : []),
    demotions: buildDemotions(query, isExact),
  };
}

function clausesForType(query: ParsedQuery, isExact: boolean): ScoringClause[] {
  const { wanted } = query.understanding;
  if (!wanted) return [];
  const isDecisive = isTypeDecisive(query, isExact);
  const score = isDecisive ? CONCEPT_SCORES.type : CONCEPT_SCORES.typeAsHint;
  return [
    ...wanted.ids.map((id) => scoringClause('concepts', concept.type({ id }), score)),
    ...(isDecisive ? [scoringClause('concepts', concept.certain, CONCEPT_SCORES.certain)] : []),
    // Goods that are called by any name of the type go before those of a narrower one, as umbrellas do before parasols.
    ...(isDecisive
      ? wanted.ids.map((id) => scoringClause('concepts', concept.mention({ id }), CONCEPT_SCORES.mention))
      : []),
  ];
}

/** The stemmer gives "organic" and "organizer" one stem, so the word as it was typed counts for more. */
function clausesAsSpelt({ parts }: ParsedQuery): ScoringClause[] {
  return parts
    .flatMap(({ words }) => words.flat())
    .filter(({ kind, text }) => kind === 'letters' && text.length > 3)
    .map(({ text }) => scoringClause('spellings', text, WEIGHTS.asSpelt));
}

/** The head word names the kind of goods. Chinese and English both put it last, or last before "for" or "with". */
function findHeadWord(words: readonly Word[]): Word {
  const qualifierIndex = words.findIndex(
    (word, index) => index > 0 && (isCompatibilityMarker(word) || normalisedKey(word) === 'with'),
  );
  const phrase = qualifierIndex < 0 ? words : words.slice(0, qualifierIndex);
  return phrase.findLast((word) => word.every(({ kind }) => kind !== 'digits')) ?? [];
}
