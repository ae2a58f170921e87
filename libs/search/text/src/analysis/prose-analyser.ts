/** The analyser for long texts, such as lyrics. It normalises and tokenises as for titles, but keeps no offsets. */
import { stem } from 'porter2';
import { segmentHan } from './dictionary';
import { normalise } from './normalise';
import { APOSTROPHE, HAN, NUMBER_OR_WORD } from './tokeniser';

const HAN_RUN_OR_WORD = new RegExp(`(${HAN}+)|${NUMBER_OR_WORD}`, 'gu');
/** A longer word is probably a hash or an encoded image, and is truncated. */
const MAX_WORD_LENGTH = 64;

const CHINESE_STOP_WORDS = '的了是在我你他她它们这那就都也还和与或不有个一着吧吗呢啊呀哦嗯啦之而';
const ENGLISH_STOP_WORDS =
  'a an and are as at be but by for i if in is it me my of on or so that the to was we with you';
const STOP_WORDS = new Set([...Array.from(CHINESE_STOP_WORDS), ...ENGLISH_STOP_WORDS.split(' ')]);

export interface ProseTerms {
  /** Han bigrams, isolated Han characters, and stemmed words. A query requires all of these in a document. */
  required: string[];
  /** The single characters of longer Han runs. They are indexed so that a one-character query can match. */
  unigrams: string[];
  /** Terms that only add to the score: Chinese dictionary words, and English bigrams that contain a stop word. */
  optional: string[];
  stopWords: string[];
}

/** Returns a key that is equal for texts which differ only in width, case, script, spacing or punctuation. */
export function proseKey(text: string): string {
  return (normalise(text).match(HAN_RUN_OR_WORD) ?? []).join('').replace(APOSTROPHE, '');
}

export function analyseProse(text: string): ProseTerms {
  const terms: ProseTerms = { required: [], unigrams: [], optional: [], stopWords: [] };
  const hanRuns: string[] = [];
  let previous = '';
  for (const { 0: matched, 1: han } of normalise(text).matchAll(HAN_RUN_OR_WORD)) {
    if (han) {
      hanRuns.push(han);
      addHanTerms(han, terms);
      previous = '';
      continue;
    }
    const word = matched.slice(0, MAX_WORD_LENGTH).replace(APOSTROPHE, '');
    const isStopWord = STOP_WORDS.has(word);
    const term = isStopWord ? word : stem(word);
    if (isStopWord) terms.stopWords.push(term);
    else terms.required.push(term);
    // As in Lucene's common grams filter, a stop word is indexed together with each of its neighbours.
    if (previous && (isStopWord || STOP_WORDS.has(previous))) terms.optional.push(`${previous} ${term}`);
    previous = term;
  }
  // A two-character word is also a bigram, so a bigram that is a real word counts twice.
  for (const word of segmentHan(hanRuns.join(' '))) {
    if (word.length > 1) terms.optional.push(word);
  }
  return terms;
}

function addHanTerms(run: string, { required, unigrams, stopWords }: ProseTerms): void {
  let previous = '';
  for (const character of run) {
    if (STOP_WORDS.has(character)) stopWords.push(character);
    else if (character === run) required.push(character);
    else unigrams.push(character);
    if (previous) required.push(previous + character);
    previous = character;
  }
}
