/** Splits normalised text into stemmed tokens, and says how tokens combine into runs, keys and bigrams. */
import { singular } from 'pluralize';
import { stem } from 'porter2';
import { normalise, normaliseWithOffsets } from './normalise';

/** The smallest thing that is matched: one Han character, or a whole sequence of letters or of digits. */
export interface Token {
  kind: 'han' | 'letters' | 'digits';
  /** The normalised text. */
  text: string;
  /** The normalised and stemmed text, which is what the index holds. */
  term: string;
  /** The token's offsets in the original text. */
  start: number;
  end: number;
  /** True when a space or punctuation precedes the token, and for the first token. */
  hasGapBefore: boolean;
  /** That space or punctuation, normalised. */
  gapBefore: string;
}

/** Kana and Hangul are tokenised by character too, because their words need not be separated by spaces. */
export const HAN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`;
const LETTERS = String.raw`(?:(?!${HAN})[\p{L}\p{M}])+`;
export const APOSTROPHE = /['’`]/g;
export const NUMBER_OR_WORD = String.raw`(\d+(?:\.\d+)?)|${LETTERS}(?:${APOSTROPHE.source}${LETTERS})*`;
/** Half-width kana write the voicing mark as a character of its own. */
const VOICING_MARK = /[\u3099\u309a]/;
const TOKEN = new RegExp(`(${HAN}${VOICING_MARK.source}?)|${NUMBER_OR_WORD}`, 'gu');

/**
 * Letters that Unicode does not decompose, as people type them on an English keyboard. They are folded in terms and not
 * by `normalise`, on whose output stored keys and the indices of tables depend.
 */
const FOLDED_LETTERS: Partial<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ħ: 'h',
};
const FOLDABLE = new RegExp(`[${Object.keys(FOLDED_LETTERS).join('')}]`, 'g');
/** The endings of the plurals that the stemmer cannot undo, as in "knives" and "mice". */
const MAY_BE_IRREGULAR = /(?:ves|mice|feet|teeth|geese)$/;

const foldLetters = (word: string): string =>
  word.replace(FOLDABLE, (letter) => FOLDED_LETTERS[letter] ?? letter);

function stemWord(word: string): string {
  return stem(foldLetters(MAY_BE_IRREGULAR.test(word) ? singular(word) : word));
}

export function tokenise(original: string): Token[] {
  const { normalised, originalStart, originalEnd } = normaliseWithOffsets(original);
  const tokens: Token[] = [];
  let previousEnd = -1;
  for (const { 0: matched, 1: han, 2: digits, index } of normalised.matchAll(TOKEN)) {
    const kind = han ? 'han' : digits ? 'digits' : 'letters';
    const text = kind === 'letters' ? matched.replace(APOSTROPHE, '') : composed(matched);
    const term = kind === 'letters' ? stemWord(text) : text;
    const gapBefore = normalised.slice(Math.max(0, previousEnd), index);
    const hasGapBefore = index !== previousEnd;
    previousEnd = index + matched.length;
    tokens.push({
      kind,
      text,
      term,
      start: originalStart(index),
      end: originalEnd(previousEnd),
      hasGapBefore,
      gapBefore,
    });
  }
  return tokens;
}

/** Returns just the text of each token, which is several times as quick. */
export function tokenTexts(text: string): string[] {
  return (normalise(text).match(TOKEN) ?? []).map((token) => composed(token.replace(APOSTROPHE, '')));
}

/** A kana that has no voiced form loses the mark, so that a token is always one character. */
function composed(text: string): string {
  return VOICING_MARK.test(text) ? text.normalize('NFC').replace(VOICING_MARK, '') : text;
}

/**
 * Whether a phrase or a bigram may span two consecutive tokens. Only a gap between two Han characters breaks a phrase,
 * because model names and measurements are written both with and without spaces.
 */
export function continuesPhrase(previous: Token, token: Token): boolean {
  return !token.hasGapBefore || previous.kind !== 'han' || token.kind !== 'han';
}

/** Whether two consecutive tokens may be in one word: they have no gap, and are either both Han or both not. */
export function continuesWord(previous: Token, token: Token): boolean {
  return !token.hasGapBefore && (previous.kind === 'han') === (token.kind === 'han');
}

/** Groups consecutive tokens into runs. A new run starts wherever `continues` returns false. */
export function splitIntoRuns(
  tokens: readonly Token[],
  continues: (previous: Token, token: Token) => boolean,
): Token[][] {
  const runs: Token[][] = [];
  for (const token of tokens) {
    const run = runs.at(-1);
    const previous = run?.at(-1);
    if (run && previous && continues(previous, token)) run.push(token);
    else runs.push([token]);
  }
  return runs;
}

export function adjacentPairs<T>(items: readonly T[]): [T, T][] {
  return items.slice(1).map((second, index) => [items[index] as T, second]);
}

/**
 * Joins the unstemmed tokens into a key that is equal for texts which differ only in width, case, script or spacing.
 * An underscore separates two numbers, so that `8+128` differs from `8128`.
 */
export function normalisedKey(tokens: readonly Token[]): string {
  let key = '';
  let previous: Token | undefined;
  for (const token of tokens) {
    key += previous?.kind === 'digits' && token.kind === 'digits' ? `_${token.text}` : token.text;
    previous = token;
  }
  return key;
}

/** The bigram of two English words is the stem of their compound, so that `air pods` matches `AirPods`. */
export function bigramTerm(first: Token, second: Token): string {
  const key = normalisedKey([first, second]);
  // The stemmer would take a short second word for a suffix, and turn "we are" into "wear".
  return first.kind === 'letters' && second.kind === 'letters' && second.text.length > 3
    ? stemWord(key)
    : foldLetters(key);
}

/** Returns one term for a whole name. For a name of one or two tokens it is the term that a query looks up anyway. */
export function wholeNameTerm(tokens: readonly Token[]): string {
  const [first, second] = tokens;
  if (!first || tokens.length > 2) return tokens.map(({ term }) => term).join('');
  return second ? bigramTerm(first, second) : first.term;
}
