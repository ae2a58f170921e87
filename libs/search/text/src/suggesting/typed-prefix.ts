import { isEqual, uniq, uniqWith } from 'es-toolkit';
import type { Dictionary, Word } from '../analysis/dictionary';
import { normalisePinyin } from '../analysis/pinyin';
import { adjacentPairs, normalisedKey, tokenise, type Token } from '../analysis/tokeniser';
import { allOf, anyOf, MAX_PREFIX_LENGTH, phraseOf, type Condition } from '../clauses/condition';
import { clausesForWords, topClauses } from '../clauses/scoring-clause';
import type { QueryPlan } from '../planning/query-plan';
import { isSyllablePrefix, MAX_SYLLABLE_LENGTH, segmentPinyin } from '../query/segment-pinyin';

/** A longer input is a pasted title, which needs no completion. */
const MAX_TOKENS = 40;

/** One way to divide the input into a head, which is kept as typed, and a tail, which is completed. */
export interface Tail {
  head: string;
  /** The normalised key of the tail. */
  key: string;
  /** Matches the goods that contain the head and can complete the tail. */
  condition: Condition;
}

/** What a shopper has typed into the search box so far, analysed for autocomplete. */
export class TypedPrefix {
  /** The whole input, its trailing letters and its last word, longest first. */
  readonly tails: Tail[];
  private readonly words: Word[];

  constructor(typed: string, dictionary: Dictionary) {
    const tokens = tokenise(typed);
    this.words = dictionary.split(tokens);
    const lastWordStart = tokens.length - (this.words.at(-1)?.length ?? 0);
    // Pinyin may be typed with spaces, so all of the trailing letters may be one word.
    const lettersStart = tokens.findLastIndex(({ kind }) => kind !== 'letters') + 1;
    const starts = (tokens.length > MAX_TOKENS ? [] : [0, lettersStart, lastWordStart])
      .filter(
        (start) => start < tokens.length && normalisedKey(tokens.slice(start)).length <= MAX_PREFIX_LENGTH,
      )
      .sort((a, b) => a - b);
    this.tails = uniq(starts).map((start) => ({
      head: typed.slice(0, tokens[start]?.start).trimStart(),
      key: normalisedKey(tokens.slice(start)),
      condition: prefixCondition(tokens, Math.max(start, lettersStart), dictionary),
    }));
  }

  /** The plan that finds a sample of goods to take completions from. */
  get plan(): QueryPlan {
    const conditions = this.tails.map(({ condition }) => condition);
    // One or two letters are seldom meant as a word, and scoring them would fill the sample with model names.
    const scoredWords = this.words.filter((word) => !/^[a-z]{1,2}$/.test(normalisedKey(word)));
    return {
      condition: anyOf(uniqWith(conditions, isEqual)),
      scoringClauses: topClauses(clausesForWords(scoredWords, 1)),
      demotions: [],
      highlights: [],
    };
  }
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
