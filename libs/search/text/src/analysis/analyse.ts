import type { Dictionary, Word } from './dictionary';
import { soundsOf } from './sounds';
import { continues, pairTerm, tokenise, toRuns, type Token } from './units';

const MIN_SPELLING = 3;
export const MIN_ENDING = 4;
/** Longer runs of letters are codes or noise, not compounds. */
const MAX_COMPOUND = 20;
const MAX_INITIALS = 8;

export interface TermSpan {
  term: string;
  start: number;
  end: number;
}

/** One text, in each of the ways that it can be found. Characters give recall; pairs and words give precision. */
export interface Analysis {
  units: Token[];
  /** The units again, in runs that a phrase may not leave. */
  runs: Token[][];
  words: Word[];
  pairs: TermSpan[];
  /** Pinyin syllables, alone and in pairs. */
  sounds: TermSpan[];
  /** The first letters of a word's syllables, and of two neighbouring words'. */
  initials: TermSpan[];
  /** Words of letters as written, for prefixes and typos. */
  spellings: TermSpan[];
  /** Their later parts, so that `phone` reaches `smartphone`. */
  endings: TermSpan[];
}

/** The part that needs neither the dictionary nor pinyin, which take most of the time. */
export function analyseAsWritten(text: string): Pick<Analysis, 'units' | 'runs' | 'pairs'> {
  const units = tokenise(text);
  const pairs: TermSpan[] = [];
  let previous: Token | undefined;
  for (const unit of units) {
    if (previous && continues(previous, unit))
      pairs.push({ term: pairTerm(previous, unit), start: previous.start, end: unit.end });
    previous = unit;
  }
  return { units, runs: toRuns(units, continues), pairs };
}

/** Runs for every text that is indexed or shown, so it is written in loops: `flatMap` takes several times as long. */
export function analyse(text: string, dictionary: Dictionary): Analysis {
  const { units, runs, pairs } = analyseAsWritten(text);
  const words = dictionary.split(units);
  const soundOf = soundsOf(units);
  const sounds: TermSpan[] = [];
  const spellings: TermSpan[] = [];
  const endings: TermSpan[] = [];

  let previous: Token | undefined;
  for (const unit of units) {
    const { start, end } = unit;
    const sound = soundOf.get(unit);
    if (sound) sounds.push({ term: sound, start, end });
    if (previous && continues(previous, unit)) {
      const soundBefore = soundOf.get(previous);
      if (sound && soundBefore) sounds.push({ term: soundBefore + sound, start: previous.start, end });
    }
    if (unit.kind === 'letters' && unit.text.length >= MIN_SPELLING) {
      spellings.push({ term: unit.text, start, end });
      for (const term of endingsOf(unit.text)) endings.push({ term, start, end });
    }
    previous = unit;
  }
  const initials = initialsOf(words, soundOf);
  return { units, runs, words, pairs, sounds, initials, spellings, endings };
}

/** A lone English word or number is a unit already. `p20` as a word tells the P20 from the P20Pro. */
export function isIndexedAsWord(word: Word): boolean {
  return word.length > 1 || word[0]?.kind === 'han';
}

function initialsOf(words: readonly Word[], soundOf: ReadonlyMap<Token, string>): TermSpan[] {
  const tokens: TermSpan[] = [];
  let previous: TermSpan | undefined;
  for (const word of words) {
    const term = word.reduce((letters, unit) => letters + (soundOf.get(unit)?.charAt(0) ?? ''), '');
    const token =
      term.length === word.length
        ? { term, start: word[0]?.start ?? 0, end: word.at(-1)?.end ?? 0 }
        : undefined;
    if (token) tokens.push(token);
    if (token && previous) tokens.push({ term: previous.term + term, start: previous.start, end: token.end });
    previous = token;
  }
  return tokens.filter(({ term }) => term.length > 1 && term.length <= MAX_INITIALS);
}

function endingsOf(word: string): string[] {
  const endings: string[] = [];
  if (word.length > MAX_COMPOUND) return endings;
  for (let from = 1; from <= word.length - MIN_ENDING; from += 1) endings.push(word.slice(from));
  return endings.filter((ending) => ending.isWellFormed());
}
