import { isEqual, uniq, uniqWith } from 'es-toolkit';
import type { Dictionary, Word } from '../analysis/dictionary';
import { normalisePinyin } from '../analysis/pinyin';
import { adjacentPairs, normalisedKey, tokenise, type Token } from '../analysis/tokeniser';
import {
  allOf,
  anyOf,
  hasConcept,
  leavesOf,
  MAX_PREFIX_LENGTH,
  phraseOf,
  type Condition,
} from '../clauses/condition';
import { clausesForWords, scoringClause, topClauses } from '../clauses/scoring-clause';
import type { Lexicon } from '../lexicon/lexicon';
import { buildExactPlan } from '../planning/build-plans';
import { IS_ACCESSORY } from '../planning/filters';
import type { QueryPlan } from '../planning/query-plan';
import { parseQuery } from '../query/parse-query';
import { isSyllablePrefix, MAX_SYLLABLE_LENGTH, segmentPinyin } from '../query/segment-pinyin';
import { concept } from '../taxonomy/concepts';
import { builtInTaxonomy } from '../taxonomy/taxonomy';
import { findNamedTypes, type NamedType } from './named-types';

/** A longer input is a pasted title, which needs no completion. */
const MAX_TOKENS = 40;
/** A head that needs more clauses is matched as written, which keeps the plan under Elasticsearch's limit of 1,024. */
const MAX_HEAD_CLAUSES = 60;
/** Accessories name their product so often that they would otherwise fill the sample. */
const ACCESSORY_FACTOR = 0.1;
/** Enough for 茶 to sample tea as well as the teapots whose titles repeat the word. */
const NAMED_TYPE_SCORE = 1.5;

/** One way to divide the input into a head, which is kept as typed, and a tail, which is completed. */
export interface Tail {
  head: string;
  /** The normalised key of the tail. */
  key: string;
  namedTypes: NamedType[];
  /** Matches the goods that contain the head and can complete the tail. */
  condition: Condition;
}

/** What a shopper has typed into the search box so far, analysed for autocomplete. */
export class TypedPrefix {
  /** Longest first. */
  readonly tails: Tail[];
  private readonly words: Word[];

  constructor(typed: string, lexicon: Lexicon) {
    const tokens = tokenise(typed);
    this.words = lexicon.dictionary.split(tokens);
    this.tails = findTailStarts(tokens, this.words).map((start) => toTail(typed, tokens, start, lexicon));
  }

  /** The plan that finds a sample of goods to take completions from. */
  get plan(): QueryPlan {
    const conditions = this.tails.map(({ condition }) => condition);
    // One or two letters are seldom meant as a word, and scoring them would fill the sample with model names.
    const scoredWords = this.words.filter((word) => !/^[a-z]{1,2}$/.test(normalisedKey(word)));
    // The last word may be unfinished, so 红 as a word of its own is no better than the start of 红茶.
    const lastWord = normalisedKey(this.words.at(-1) ?? []);
    const clauses = clausesForWords(scoredWords, 1).filter(
      ({ field, term }) => field !== 'titleWords' || term !== lastWord,
    );
    const typeClauses = this.tails
      .flatMap(({ namedTypes }) => namedTypes.filter(({ isComplete }) => isComplete))
      .map(({ type }) => scoringClause('concepts', concept.type(type), NAMED_TYPE_SCORE));
    return {
      condition: anyOf(uniqWith(conditions, isEqual)),
      scoringClauses: topClauses([...clauses, ...typeClauses]),
      demotions: [{ reason: 'is an accessory', condition: IS_ACCESSORY, factor: ACCESSORY_FACTOR }],
      highlights: [],
    };
  }

  /** The plan that finds accessories, for when products have filled the first sample. */
  get accessoryPlan(): QueryPlan {
    const { plan } = this;
    return { ...plan, condition: allOf([plan.condition, IS_ACCESSORY]), demotions: [] };
  }
}

/** Pinyin may be typed with spaces, so all of the trailing letters may be one word. */
function startOfLetters(tokens: readonly Token[]): number {
  return tokens.findLastIndex(({ kind }) => kind !== 'letters') + 1;
}

/** A tail is the whole input, or what follows its last space, its trailing letters, its last word, or a colour or an audience. */
function findTailStarts(tokens: readonly Token[], words: readonly Word[]): number[] {
  const { length } = tokens;
  if (length === 0 || length > MAX_TOKENS) return [];
  const afterSpace = tokens.findLastIndex(({ gapBefore }, index) => index === 0 || /\s/.test(gapBefore));
  const isInCode = (start: number): boolean =>
    tokens[start]?.hasGapBefore === false &&
    tokens[start].kind !== 'han' &&
    tokens[start - 1]?.kind !== 'han';
  const starts = [0, afterSpace, startOfLetters(tokens), length - (words.at(-1)?.length ?? 0)].filter(
    (start) => start < length && !isInCode(start),
  );
  const afterAttribute = builtInTaxonomy()
    .findAt(tokens, 0, () => true)
    .findLast(({ meanings: { colour, audience } }) => audience ?? (colour && !colour.isWeak))?.length;
  // After a whole 黑色 the tail is empty. One character, such as 男, may still be the start of a longer word.
  if (afterAttribute && (afterAttribute < length || normalisedKey(tokens).length > 1))
    starts.push(afterAttribute);
  return uniq(starts)
    .filter((start) => normalisedKey(tokens.slice(start)).length <= MAX_PREFIX_LENGTH)
    .sort((a, b) => a - b);
}

function toTail(typed: string, tokens: readonly Token[], start: number, lexicon: Lexicon): Tail {
  const { dictionary } = lexicon;
  const tail = tokens.slice(start);
  const key = normalisedKey(tail);
  const namedTypes = findNamedTypes(tail, dictionary);
  const completesTail = anyOf([
    prefixCondition(tail, startOfLetters(tail), dictionary),
    ...namedTypes.map(({ type }) => hasConcept(concept.type(type))),
  ]);
  if (start === 0) return { head: '', key, namedTypes, condition: completesTail };

  const head = tail[0] ? typed.slice(0, tail[0].start).trimStart() : `${typed.trim()} `;
  // The head is matched as a search would match it, so that 黑色 finds 曜石黑.
  const { condition: understood } = buildExactPlan(parseQuery(head, lexicon));
  const hasHead =
    leavesOf(understood).length <= MAX_HEAD_CLAUSES
      ? understood
      : allOf(dictionary.split(tokens.slice(0, start)).map(phraseOf));
  return { head, key, namedTypes, condition: tail[0] ? allOf([hasHead, completesTail]) : hasHead };
}

/** Matches the tokens before `prefixStart` as complete words, and the remaining ones as a prefix. */
function prefixCondition(tokens: readonly Token[], prefixStart: number, dictionary: Dictionary): Condition {
  const wordsBefore = (end: number): Condition[] => dictionary.split(tokens.slice(0, end)).map(phraseOf);
  const last = tokens.at(-1);
  if (!last || last.kind === 'han') return allOf(wordsBefore(tokens.length));
  if (last.kind === 'digits') {
    // The bigram is the prefix in a model name, so that `k3` matches `k30`.
    const previous = tokens.at(-2);
    const term = previous?.kind === 'letters' ? normalisedKey([previous, last]) : last.text;
    return allOf([...wordsBefore(tokens.length - 1), { field: 'grams', term, prefix: true }]);
  }
  const term = normalisedKey(tokens.slice(prefixStart));
  const alternatives: Condition[] = [
    { field: 'grams', term },
    { field: 'spellings', term, prefix: true },
  ];
  if (term.length > 1) alternatives.push({ field: 'initials', term, prefix: true });
  return allOf([...wordsBefore(prefixStart), anyOf([...alternatives, ...pinyinPrefixConditions(term)])]);
}

/** Returns a condition for each way to split the letters into whole syllables and the start of one more. */
function pinyinPrefixConditions(letters: string): Condition[] {
  const conditions: Condition[] = [];
  for (let split = Math.max(0, letters.length - MAX_SYLLABLE_LENGTH); split < letters.length; split += 1) {
    const partial = normalisePinyin(letters.slice(split));
    if (!isSyllablePrefix(partial)) continue;
    const segmentations = split === 0 ? [[]] : segmentPinyin(letters.slice(0, split));
    const best = segmentations.find((pieces) => pieces.every(({ isSyllable }) => isSyllable));
    if (!best) continue;
    const syllables = best.map(({ text }) => text);
    const bigrams = adjacentPairs(syllables).map(([first, second]): Condition => ({
      field: 'sounds',
      term: first + second,
    }));
    conditions.push(
      allOf([...bigrams, { field: 'sounds', term: (syllables.at(-1) ?? '') + partial, prefix: true }]),
    );
  }
  return conditions;
}
