/** The analyser for short texts, such as titles: it produces every kind of term by which a text can be found. */
import type { Dictionary, Word } from './dictionary';
import { pinyinByToken } from './pinyin';
import { bigramTerm, continuesPhrase, splitIntoRuns, tokenise, type Token } from './tokeniser';

const MIN_SPELLING_LENGTH = 3;
export const MIN_SUFFIX_LENGTH = 4;
/** A longer word is a code or noise rather than a compound, so its suffixes are not indexed. */
const MAX_COMPOUND_LENGTH = 20;
const MAX_INITIALS_LENGTH = 8;

/** A term, with its offsets in the original text. */
export interface TermSpan {
  term: string;
  start: number;
  end: number;
}

export interface BasicAnalysis {
  tokens: Token[];
  /** The same tokens, grouped into runs. A phrase matches only inside one run. */
  runs: Token[][];
  bigrams: TermSpan[];
}

/** Single tokens give recall, and bigrams and words give precision. */
export interface Analysis extends BasicAnalysis {
  words: Word[];
  /** Pinyin syllables and their bigrams. */
  pinyin: TermSpan[];
  /** The pinyin initials of each word, and of each two adjacent words. */
  initials: TermSpan[];
  /** Unstemmed words of letters, for prefix and typo matching. */
  spellings: TermSpan[];
  /** The suffixes of those words, so that `phone` matches `smartphone`. */
  suffixes: TermSpan[];
}

/** Leaves out word segmentation and pinyin, which take most of the time of a full analysis. */
export function analyseBasic(text: string): BasicAnalysis {
  const tokens = tokenise(text);
  const bigrams: TermSpan[] = [];
  let previous: Token | undefined;
  for (const token of tokens) {
    if (previous && continuesPhrase(previous, token))
      bigrams.push({ term: bigramTerm(previous, token), start: previous.start, end: token.end });
    previous = token;
  }
  return { tokens, runs: splitIntoRuns(tokens, continuesPhrase), bigrams };
}

/** This runs for every text that is indexed or highlighted, so it uses loops: `flatMap` is several times slower. */
export function analyse(text: string, dictionary: Dictionary): Analysis {
  const { tokens, runs, bigrams } = analyseBasic(text);
  const words = dictionary.split(tokens);
  const syllables = pinyinByToken(tokens);
  const pinyin: TermSpan[] = [];
  const spellings: TermSpan[] = [];
  const suffixes: TermSpan[] = [];

  let previous: Token | undefined;
  for (const token of tokens) {
    const { start, end } = token;
    const syllable = syllables.get(token);
    if (syllable) pinyin.push({ term: syllable, start, end });
    if (syllable && previous && continuesPhrase(previous, token)) {
      const previousSyllable = syllables.get(previous);
      if (previousSyllable) pinyin.push({ term: previousSyllable + syllable, start: previous.start, end });
    }
    if (token.kind === 'letters' && token.text.length >= MIN_SPELLING_LENGTH) {
      spellings.push({ term: token.text, start, end });
      for (const term of suffixesOf(token.text)) suffixes.push({ term, start, end });
    }
    previous = token;
  }
  const initials = initialsOf(words, syllables);
  return { tokens, runs, words, bigrams, pinyin, initials, spellings, suffixes };
}

/**
 * A single English word or number is already indexed as a token. A model name is indexed as a word too, because only
 * the word `p20` distinguishes the P20 from the P20Pro.
 */
export function isIndexedAsWord(word: Word): boolean {
  return word.length > 1 || word[0]?.kind === 'han';
}

function initialsOf(words: readonly Word[], syllables: ReadonlyMap<Token, string>): TermSpan[] {
  const spans: TermSpan[] = [];
  let previous: TermSpan | undefined;
  for (const word of words) {
    const term = word.reduce((letters, token) => letters + (syllables.get(token)?.charAt(0) ?? ''), '');
    const isAllPinyin = term.length === word.length;
    const span = isAllPinyin ? { term, start: word[0]?.start ?? 0, end: word.at(-1)?.end ?? 0 } : undefined;
    if (span) spans.push(span);
    if (span && previous) spans.push({ term: previous.term + term, start: previous.start, end: span.end });
    previous = span;
  }
  return spans.filter(({ term }) => term.length > 1 && term.length <= MAX_INITIALS_LENGTH);
}

function suffixesOf(word: string): string[] {
  const suffixes: string[] = [];
  if (word.length > MAX_COMPOUND_LENGTH) return suffixes;
  for (let start = 1; start <= word.length - MIN_SUFFIX_LENGTH; start += 1) suffixes.push(word.slice(start));
  // A suffix may have started in the middle of a surrogate pair.
  return suffixes.filter((suffix) => suffix.isWellFormed());
}
