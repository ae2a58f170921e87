import { MIN_SUFFIX_LENGTH } from '../analysis/analyser';
import { pinyinByToken } from '../analysis/pinyin';
import { bigramTerm, tokenise, type Token } from '../analysis/tokeniser';
import { MAX_PREFIX_LENGTH, phraseOf, type Condition } from '../clauses/condition';
import { clausesForToken, scoringClause, WEIGHTS, type ScoringClause } from '../clauses/scoring-clause';
import type { TextField } from '../goods/goods-analyser';
import { letterTokensOf, type ParsedQuery } from '../query/parsed-query';
import { isSyllablePrefix, segmentPinyin } from '../query/segment-pinyin';
import { homophoneCandidates, type Vocabulary } from '../query/vocabulary';

const MIN_PREFIX_LENGTH = 3;
/** A prefix query has a constant score. These approximate the BM25 scores of a rare word and of a very common one. */
const UNKNOWN_PREFIX_SCORE = 4;
const KNOWN_PREFIX_SCORE = 0.5;
/** The stemmer leaves a plural such as `tvs` unchanged, because it cannot distinguish it from `gps`. */
const PLURAL_ABBREVIATION = /^[^aeiouy]{2}s$/;

/** Something that the shopper may have meant instead. Goods that match only a correction are related, never exact. */
export interface Correction {
  /** The explain route shows these values, under `nearMisses`. */
  kind: 'typo' | 'part of a word' | 'same sound';
  typed: string;
  /** What is searched for instead. */
  text: string;
  condition: Condition;
  scoringClauses: ScoringClause[];
}

export function findCorrections(query: ParsedQuery, vocabulary: Vocabulary): Correction[] {
  const letterTokens = letterTokensOf(query);
  return [
    ...letterTokens.flatMap((token) => correctTypo(token, vocabulary)),
    ...correctHomophones(query, vocabulary),
    ...completeLastSyllable(query, vocabulary),
    ...letterTokens.flatMap((token) => matchInsideWords(token, vocabulary)),
  ];
}

function correctTypo({ text: typed }: Token, { unknown, typoCorrections }: Vocabulary): Correction[] {
  if (!unknown.has(typed)) return [];
  const words = PLURAL_ABBREVIATION.test(typed) ? [typed.slice(0, -1)] : (typoCorrections.get(typed) ?? []);
  return words.flatMap(tokenise).map((token) => ({
    kind: 'typo',
    typed,
    text: token.text,
    condition: phraseOf([token]),
    scoringClauses: clausesForToken(token, WEIGHTS.typo),
  }));
}

/** A Han bigram that no goods contain may be the wrong homophone from an input method, so its pinyin is matched. */
function correctHomophones(query: ParsedQuery, { unknown }: Vocabulary): Correction[] {
  const syllables = pinyinByToken(query.tokens);
  return homophoneCandidates(query).flatMap((bigram): Correction[] => {
    const typed = bigramTerm(...bigram);
    const [first, second] = bigram.map((token) => syllables.get(token));
    if (!first || !second || !unknown.has(typed)) return [];
    const term = first + second;
    return [
      {
        kind: 'same sound',
        typed,
        text: `${first} ${second}`,
        condition: { field: 'sounds', term },
        scoringClauses: [scoringClause('sounds', term, WEIGHTS.homophone)],
      },
    ];
  });
}

/** Handles a pinyin keyword that stops inside its last syllable, such as `huaweishouj`. */
function completeLastSyllable({ tokens }: ParsedQuery, { unknown }: Vocabulary): Correction[] {
  const typed = tokens.at(-1)?.text ?? '';
  if (!unknown.has(typed)) return [];
  const [previous, last] = segmentPinyin(typed)[0]?.slice(-2) ?? [];
  if (!previous || !last || last.isSyllable || !isSyllablePrefix(last.text)) return [];
  const clause: ScoringClause = {
    field: 'sounds',
    term: previous.text + last.text,
    prefix: true,
    weight: UNKNOWN_PREFIX_SCORE,
  };
  const text = `${previous.text} ${last.text}`;
  return [{ kind: 'part of a word', typed, text, condition: clause, scoringClauses: [clause] }];
}

/** Matches the token as the prefix of a word or, if it is long enough, as the prefix of one of a word's suffixes. */
function matchInsideWords({ text: term }: Token, { unknown }: Vocabulary): Correction[] {
  if (term.length > MAX_PREFIX_LENGTH) return [];
  // A short unknown prefix is allowed, because a search-as-you-type box sends the first letters too.
  if (term.length < MIN_PREFIX_LENGTH && !unknown.has(term)) return [];
  const weight = unknown.has(term) ? UNKNOWN_PREFIX_SCORE : KNOWN_PREFIX_SCORE;
  const fields: TextField[] = term.length < MIN_SUFFIX_LENGTH ? ['spellings'] : ['spellings', 'endings'];
  const scoringClauses = fields.map((field): ScoringClause => ({ field, term, prefix: true, weight }));
  return [
    { kind: 'part of a word', typed: term, text: term, condition: { any: scoringClauses }, scoringClauses },
  ];
}
