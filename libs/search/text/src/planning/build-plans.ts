/** Builds the plans of the two tiers of a search: exact matches, and related goods. */
import { sumBy, uniqBy } from 'es-toolkit';
import { normalisedKey, wholeNameTerm, type Token } from '../analysis/tokeniser';
import {
  allOf,
  anyOf,
  hasConcept,
  leavesOf,
  MAX_PREFIX_LENGTH,
  phraseOf,
  phrasesOf,
  type Condition,
} from '../clauses/condition';
import { conditionOf, type ParsedQuery } from '../query/parsed-query';
import { WANTED_TYPE, type Vocabulary } from '../query/vocabulary';
import { contains } from '../tagging/token-text';
import { concept } from '../taxonomy/concepts';
import type { WantedType } from '../understanding/understanding';
import { findCorrections, type Correction } from './corrections';
import { filtersOf, type Narrowing } from './filters';
import type { QueryPlan } from './query-plan';
import { buildRanking } from './ranking';

/** With the limits on expansions and scoring clauses, these keep a plan under Elasticsearch's 1,024 clauses. */
const MAX_CORRECTIONS = 30;
const MAX_RELATED_TOKENS = 60;
const MAX_DEPARTMENT_TOKENS = 10;
const SHARE_IN_PLACE_OF_TYPE = 0.5;
const MIN_TOKENS_IN_PLACE_OF_TYPE = 3;
const IS_IN_DOUBT: Condition = { not: hasConcept(concept.certain) };
const CODE_PREFIX = new RegExp(String.raw`^(?=.*\d)[a-z\d_.]{5,${MAX_PREFIX_LENGTH}}$`);

/** Matches the goods that contain every part of the query, or whose code or department is the query. */
export function buildExactPlan(query: ParsedQuery, narrowing?: Narrowing): QueryPlan {
  const { tokens, understanding } = query;
  const parts = query.parts.map(conditionOf);
  if (parts.length === 0 && understanding.prices.length === 0)
    return { condition: { any: [] }, scoringClauses: [], demotions: [], highlights: [] };
  const alternatives: Condition[] = [
    allOf([...parts, ...filtersOf(query, narrowing)]),
    { field: 'code', term: normalisedKey(tokens) },
  ];
  // This finds a department by its whole name. A name of one or two tokens is already looked up as a word.
  const isOneType = narrowing === 'productType' && query.parts.length === 1;
  if (tokens.length > 2 && tokens.length <= MAX_DEPARTMENT_TOKENS && !isOneType)
    alternatives.push({ field: 'grams', term: wholeNameTerm(tokens) });
  return {
    condition: anyOf(alternatives),
    ...buildRanking(query, [], true),
    highlights: [...parts, ...otherNamesOf(query)],
  };
}

/** Returns a plan for the goods whose code or barcode starts with the query, if it could be the start of one. */
export function buildCodePrefixPlan({ tokens }: ParsedQuery): QueryPlan | undefined {
  const term = normalisedKey(tokens);
  if (!CODE_PREFIX.test(term)) return undefined;
  return {
    condition: { field: 'code', term, prefix: true },
    scoringClauses: [],
    demotions: [],
    highlights: [],
  };
}

export interface RelatedPlan extends QueryPlan {
  corrections: Correction[];
  /** What goods that were found by their meaning must match in place of `condition`. It asks for none of the words. */
  conditionIfNear: Condition;
}

/**
 * Matches the goods that may be of the wanted type. If the query names none, it matches those that contain enough of
 * its tokens, or any one expansion or correction.
 */
export function buildRelatedPlan(
  query: ParsedQuery,
  vocabulary: Vocabulary,
  narrowing?: Narrowing,
): RelatedPlan {
  const corrections = findCorrections(query, vocabulary).slice(0, MAX_CORRECTIONS);
  const words = query.parts.flatMap((part) => part.words);
  const tokens = uniqBy(words.flat(), ({ term }) => term).slice(0, MAX_RELATED_TOKENS);
  const expansions = query.parts.flatMap((part) => part.expansions.slice(1));
  const alternatives = [
    ...corrections.map(({ condition }) => condition),
    ...expansions.flatMap(({ kind, condition }) =>
      kind === 'pinyin' ? leavesOf(condition).filter((leaf) => !isStrayLetter(leaf)) : condition,
    ),
  ];
  const enoughTokens: Condition = {
    any: tokens.map((token) => phraseOf([token])),
    atLeast: Math.max(1, minimumShouldMatch(tokens)),
  };
  const required = requiredOf(query, tokens, vocabulary);
  const { wanted } = query.understanding;
  const filters = filtersOf(
    query,
    required || narrowing === 'noAccessories' ? narrowing : undefined,
    nearestTo(wanted, vocabulary),
  );
  // Meaning may speak for goods whose own type is in doubt, but never for a type that the shop does not sell.
  const isTypeSold = wanted?.kind === 'strong' && !vocabulary.unknown.has(WANTED_TYPE);
  const requiredIfNear = required && isTypeSold ? anyOf([required, IS_IN_DOUBT]) : required;
  return {
    condition: allOf([required ?? { any: [enoughTokens, ...alternatives] }, ...filters]),
    conditionIfNear: allOf([...(requiredIfNear ? [requiredIfNear] : []), ...filters]),
    ...buildRanking(query, corrections, false),
    highlights: [...words.map(phraseOf), ...alternatives, ...otherNamesOf(query)],
    corrections,
  };
}

/** What no fallback may drop: the product type, or a brand that is the whole query. */
function requiredOf(
  { understanding: { wanted }, parts, text }: ParsedQuery,
  tokens: readonly Token[],
  { unknown }: Vocabulary,
): Condition | undefined {
  const [first] = parts;
  if (parts.length === 1 && first?.phrase?.brand?.isCertain && !wanted) return conditionOf(first);
  if (!wanted || wanted.kind === 'weak') return undefined;
  if (wanted.kind === 'implying')
    return anyOf([
      phrasesOf(text.slice(wanted)),
      ...parts.filter((part) => contains(part, wanted)).map(conditionOf),
    ]);
  const { condition, byName, asRunnerUp, substitutes } = wanted;
  const whenNotSold = [byName, ...(substitutes ? [substitutes] : [])];
  if (unknown.has(WANTED_TYPE)) return anyOf(whenNotSold);
  // A wrong guess must not hide goods, so those whose own type is in doubt may make up for it with most of the words.
  const hasMostTokens = {
    any: tokens.map((token) => phraseOf([token])),
    atLeast: Math.max(MIN_TOKENS_IN_PLACE_OF_TYPE, Math.ceil(SHARE_IN_PLACE_OF_TYPE * tokens.length)),
  };
  return anyOf([condition, asRunnerUp, ...whenNotSold, allOf([hasMostTokens, IS_IN_DOUBT])]);
}

/** The goods that an order other than relevance may show in place of the type. */
function nearestTo(wanted: WantedType | undefined, { unknown }: Vocabulary): Condition[] {
  if (!wanted) return [];
  const mayBeOfType = allOf([wanted.byName, anyOf([wanted.asRunnerUp, IS_IN_DOUBT])]);
  return [
    ...(wanted.substitutes ? [wanted.substitutes] : []),
    ...(unknown.has(WANTED_TYPE) ? [mayBeOfType] : []),
  ];
}

function otherNamesOf({ parts }: ParsedQuery): Condition[] {
  return parts.flatMap(({ phrase }) => phrase?.highlights ?? []);
}

/** A single letter that is left over among pinyin syllables is too little to make goods related. */
function isStrayLetter(leaf: Condition): boolean {
  return 'term' in leaf && leaf.field === 'grams' && /^[a-z]$/.test(leaf.term);
}

/**
 * Requires a third of the Han characters. Other tokens count half, because one English word may be enough to make goods
 * related.
 */
function minimumShouldMatch(tokens: readonly Token[]): number {
  return Math.ceil(sumBy(tokens, ({ kind }) => (kind === 'han' ? 1 : 0.5)) / 3);
}
