import { stem } from 'porter2';
import { foldText } from './fold';

/** The smallest thing that is matched: one Han character, or a whole run of letters or of digits. */
export interface Token {
  kind: 'han' | 'letters' | 'digits';
  /** Folded. */
  text: string;
  /** Folded and stemmed. */
  term: string;
  /** Where it stands in the original text. */
  start: number;
  end: number;
  /** Whether a space or punctuation comes before it. */
  hasGapBefore: boolean;
}

/** Kana and Hangul go a character at a time as well, since no space need part their words. */
export const HAN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`;
const LETTERS = String.raw`(?:(?!${HAN})[\p{L}\p{M}])+`;
export const APOSTROPHE = /['’`]/g;
export const NUMBER_OR_WORD = String.raw`(\d+(?:\.\d+)?)|${LETTERS}(?:${APOSTROPHE.source}${LETTERS})*`;
const UNIT = new RegExp(`(${HAN})|${NUMBER_OR_WORD}`, 'gu');

export function tokenise(original: string): Token[] {
  const { folded, startOf, endOf } = foldText(original);
  const units: Token[] = [];
  let previousEnd = -1;
  for (const { 0: written, 1: han, 2: digits, index } of folded.matchAll(UNIT)) {
    const kind = han ? 'han' : digits ? 'digits' : 'letters';
    const text = kind === 'letters' ? written.replace(APOSTROPHE, '') : written;
    const spaced = index !== previousEnd;
    previousEnd = index + written.length;
    const term = kind === 'letters' ? stem(text) : text;
    units.push({ kind, text, term, start: startOf(index), end: endOf(previousEnd), hasGapBefore: spaced });
  }
  return units;
}

/** Han characters belong together only when they touch. Models and measures do, however they are spaced. */
export function continues(previous: Token, unit: Token): boolean {
  return !unit.hasGapBefore || previous.kind !== 'han' || unit.kind !== 'han';
}

/** Han with Han, or letters and digits with each other, with nothing between. */
export function touches(previous: Token, unit: Token): boolean {
  return !unit.hasGapBefore && (previous.kind === 'han') === (unit.kind === 'han');
}

/** Splits wherever `together` says no. */
export function toRuns(
  units: readonly Token[],
  together: (previous: Token, unit: Token) => boolean,
): Token[][] {
  const runs: Token[][] = [];
  for (const unit of units) {
    const run = runs.at(-1);
    const previous = run?.at(-1);
    if (run && previous && together(previous, unit)) run.push(unit);
    else runs.push([unit]);
  }
  return runs;
}

export function neighbours<T>(items: readonly T[]): [T, T][] {
  return items.slice(1).map((second, index) => [items[index] as T, second]);
}

/** The units run together: equal for texts that differ only in width, case, script or spacing. */
export function normalisedKey(units: readonly Token[]): string {
  let key = '';
  let previous: Token | undefined;
  for (const unit of units) {
    key += previous?.kind === 'digits' && unit.kind === 'digits' ? `_${unit.text}` : unit.text;
    previous = unit;
  }
  return key;
}

/** Two English words make the term of their compound, so that `air pods` and `AirPods` meet. */
export function pairTerm(first: Token, second: Token): string {
  const key = normalisedKey([first, second]);
  // A short second word would be taken for a suffix: "we are" is not "wear".
  return first.kind === 'letters' && second.kind === 'letters' && second.text.length > 3 ? stem(key) : key;
}
