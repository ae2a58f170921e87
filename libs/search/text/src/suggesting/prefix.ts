import { isEqual, uniq, uniqWith } from 'es-toolkit';
import type { Dictionary, Word } from '../analysis/dictionary';
import { foldSpelling } from '../analysis/sounds';
import { neighbours, normalisedKey, tokenise, type Token } from '../analysis/units';
import { allOf, anyOf, MAX_PREFIX_LENGTH, phraseOf, type Condition, type QueryPlan } from '../matching/plan';
import { readPinyin, startsSyllable } from '../query/read-pinyin';
import { signalsOf, strongest } from '../query/signals';

const MAX_SYLLABLE = 6;
/** Anything longer is a pasted title, which needs no completing. */
const MAX_UNITS = 40;

/** The end of what was typed, to be completed, after a head that stays as it is. */
export interface Tail {
  head: string;
  /** Folded, with no spaces. */
  key: string;
  condition: Condition;
}

/** What a shopper has typed so far. */
export class TypedPrefix {
  /** The longest first: all of it, its trailing letters, and its last word. */
  readonly tails: Tail[];
  private readonly words: Word[];

  constructor(typed: string, dictionary: Dictionary) {
    const units = tokenise(typed);
    this.words = dictionary.split(units);
    const lastWordAt = units.length - (this.words.at(-1)?.length ?? 0);
    // Pinyin may be spaced, so all trailing letters may be one word.
    const lettersAt = units.findLastIndex(({ kind }) => kind !== 'letters') + 1;
    const starts = (units.length > MAX_UNITS ? [] : [0, lettersAt, lastWordAt])
      .filter((at) => at < units.length && normalisedKey(units.slice(at)).length <= MAX_PREFIX_LENGTH)
      .sort((a, b) => a - b);
    this.tails = uniq(starts).map((at) => ({
      head: typed.slice(0, units[at]?.start).trimStart(),
      key: normalisedKey(units.slice(at)),
      condition: beginning(units, Math.max(at, lettersAt), dictionary),
    }));
  }

  /** Finds goods whose text can complete it. */
  get plan(): QueryPlan {
    const condition = anyOf(
      uniqWith(
        this.tails.map((tail) => tail.condition),
        isEqual,
      ),
    );
    // A letter or two is seldom meant as a word, and would fill the sample with model numbers.
    const telling = this.words.filter((word) => !/^[a-z]{1,2}$/.test(normalisedKey(word)));
    return { condition, scoringClauses: strongest(signalsOf(telling, 1)), demotions: [], highlights: [] };
  }
}

/** The units before `open` are whole, and the rest are the start of something. */
function beginning(units: readonly Token[], open: number, dictionary: Dictionary): Condition {
  const whole = (count: number): Condition[] => dictionary.split(units.slice(0, count)).map(phraseOf);
  const [previous, last] = [units.at(-2), units.at(-1)];
  if (!last || last.kind === 'han') return allOf(whole(units.length));
  if (last.kind === 'digits') {
    // `k3` starts `k30`.
    const term = previous?.kind === 'letters' ? normalisedKey([previous, last]) : last.text;
    return allOf([...whole(units.length - 1), { field: 'grams', term, prefix: true }]);
  }
  const term = normalisedKey(units.slice(open));
  const spelt: Condition[] = [
    { field: 'grams', term },
    { field: 'spellings', term, prefix: true },
    ...(term.length > 1 ? [{ field: 'initials', term, prefix: true } as const] : []),
  ];
  return allOf([...whole(open), anyOf([...spelt, ...pinyinStarts(term)])]);
}

/** Whole syllables, then the start of one more. */
function pinyinStarts(letters: string): Condition[] {
  const conditions: Condition[] = [];
  for (let cut = Math.max(0, letters.length - MAX_SYLLABLE); cut < letters.length; cut += 1) {
    const partial = foldSpelling(letters.slice(cut));
    if (!startsSyllable(partial)) continue;
    const readings = cut === 0 ? [[]] : readPinyin(letters.slice(0, cut));
    for (const pieces of readings
      .filter((reading) => reading.every(({ isSyllable }) => isSyllable))
      .slice(0, 1)) {
      const syllables = pieces.map(({ text }) => text);
      const pairs = neighbours(syllables).map(([first, second]): Condition => ({
        field: 'sounds',
        term: first + second,
      }));
      conditions.push(
        allOf([...pairs, { field: 'sounds', term: (syllables.at(-1) ?? '') + partial, prefix: true }]),
      );
    }
  }
  return conditions;
}
