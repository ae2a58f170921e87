import { uniqBy } from 'es-toolkit';
import type { Word } from '../analysis/dictionary';
import { isFittingMarker } from '../analysis/fitted-to';
import { normalisedKey, type Token } from '../analysis/units';
import {
  allOf,
  anyOf,
  leavesOf,
  phraseOf,
  type Condition,
  type Demotion,
  type QueryPlan,
} from '../matching/plan';
import { nearMissesOf, type Correction } from './near-misses';
import { readNegation } from './negation';
import type { ParsedQuery } from './read-query';
import { signal, signalsOf, strongest, unitSignals, WEIGHTS } from './signals';
import type { Vocabulary } from './vocabulary';

/** With the budgets of readings and signals, these keep a query under the engine's limit of 1,024 clauses. */
const MAX_NEAR_MISSES = 30;
const MAX_DEMOTION_TERMS = 20;
const MAX_RELATED_UNITS = 60;

const ACCESSORY_FACTOR = 0.5;

/** Goods that hold every part of the query, or whose code it is. */
export function buildExactPlan(query: ParsedQuery): QueryPlan {
  const parts = query.parts.map(({ expansions: readings }) =>
    anyOf(readings.map(({ condition }) => condition)),
  );
  if (parts.length === 0)
    return { condition: { any: [] }, scoringClauses: [], demotions: [], highlights: [] };
  const code: Condition = { field: 'code', term: normalisedKey(query.tokens) };
  return { condition: anyOf([allOf(parts), code]), ...ranking(query, []), highlights: parts };
}

/** Goods that hold a fair share of the query, or something that it may have meant. */
export function buildRelatedPlan(
  query: ParsedQuery,
  vocabulary: Vocabulary,
): QueryPlan & { corrections: Correction[] } {
  const corrections = nearMissesOf(query, vocabulary).slice(0, MAX_NEAR_MISSES);
  const units = uniqBy(
    query.parts.flatMap(({ words }) => words.flat()),
    ({ term }) => term,
  ).slice(0, MAX_RELATED_UNITS);
  const otherReadings = query.parts.flatMap(({ expansions: readings }) => readings.slice(1));
  const clues = [
    ...corrections.map(({ condition }) => condition),
    ...otherReadings.flatMap(({ kind: as, condition }) =>
      as === 'pinyin' ? leavesOf(condition).filter(isClue) : condition,
    ),
  ];
  const share: Condition = { any: units.map((unit) => phraseOf([unit])), atLeast: fairShare(units) };
  return {
    condition: { any: [share, ...clues] },
    ...ranking(query, corrections),
    highlights: [...query.parts.flatMap(({ words }) => words.map(phraseOf)), ...clues],
    corrections,
  };
}

/** A letter left over among syllables does not make goods related. */
function isClue(leaf: Condition): boolean {
  return !('term' in leaf && leaf.field === 'grams' && /^[a-z]$/.test(leaf.term));
}

/** A third of the characters. One English word can carry a query, so those count half. */
function fairShare(units: readonly Token[]): number {
  const size = units.reduce((sum, { kind }) => sum + (kind === 'han' ? 1 : 0.5), 0);
  return Math.ceil(size / 3);
}

function ranking(
  query: ParsedQuery,
  corrections: readonly Correction[],
): Pick<QueryPlan, 'scoringClauses' | 'demotions'> {
  const negation = readNegation(query.words);
  const signals = [
    signal('code', normalisedKey(query.tokens), WEIGHTS.code),
    ...signalsOf(negation.wanted, 1, query.stopWords),
    ...signalsOf(negation.negated, WEIGHTS.negated, query.stopWords),
    ...headOf(negation.wanted).flatMap((unit) => unitSignals(unit, WEIGHTS.head)),
    ...negation.signals,
    ...query.parts.flatMap(({ expansions: readings }) =>
      readings.flatMap((reading) => reading.scoringClauses),
    ),
    ...corrections.flatMap((nearMiss) => nearMiss.scoringClauses),
  ];
  return {
    scoringClauses: strongest(signals),
    demotions: [...negation.demotions, ...accessoryDemotion(query)].filter(
      ({ condition }) => leavesOf(condition).length <= MAX_DEMOTION_TERMS,
    ),
  };
}

/** The kind of goods wanted. Chinese and English both put it last, or last before "for" or "with". */
function headOf(words: readonly Word[]): Token[] {
  const qualifierAt = words.findIndex(
    (word, at) => at > 0 && (isFittingMarker(word) || normalisedKey(word) === 'with'),
  );
  const phrase = qualifierAt < 0 ? words : words.slice(0, qualifierAt);
  return phrase.findLast((word) => word.every(({ kind }) => kind !== 'digits')) ?? [];
}

/** A phone's name means the phone, not a case for it. A query that says "for" itself wants the case. */
function accessoryDemotion({ tokens: units, words }: ParsedQuery): Demotion[] {
  if (words.some(isFittingMarker)) return [];
  const condition = allOf(units.map(({ term }) => ({ field: 'fittedTo', term })));
  return [{ reason: 'is for what the query names', condition, factor: ACCESSORY_FACTOR }];
}
