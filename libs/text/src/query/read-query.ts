import type { Word } from '../analysis/dictionary';
import { keyOf, toUnits, type Unit } from '../analysis/units';
import { allOf, leavesOf, phraseOf, type Condition, type Signal } from '../matching/plan';
import { compoundsOf } from './compounds';
import type { Lexicon } from './lexicon';
import { signalsOf, WEIGHTS } from './signals';

/** As many as the longest keyword has characters. Only symbols that fold to whole phrases give more. */
const MAX_UNITS = 200;
/** Terms for all readings but the literal ones. With the other budgets it keeps a query under the engine's limit. */
const MAX_OTHER_TERMS = 150;

export interface Reading {
  as: 'written' | 'respaced' | 'synonym' | 'pinyin' | 'initials';
  text: string;
  condition: Condition;
  /** Beyond those of the query as written. */
  signals: Signal[];
}

/** Exact goods hold every part, in one of its readings. The first is the part as written. */
export interface Part {
  words: Word[];
  readings: Reading[];
}

export interface Query {
  units: Unit[];
  /** Stop words included. */
  words: Word[];
  stopWords: Word[];
  parts: Part[];
}

export function readQuery(keyword: string, lexicon: Lexicon): Query {
  const units = toUnits(keyword).slice(0, MAX_UNITS);
  const words = lexicon.dictionary.split(units);
  const parts = toParts(units, words, lexicon);
  const isStop = (part: Part): boolean => lexicon.isStopWord(part.words.flat());
  // A query of nothing but stop words means them.
  const stopped = parts.every(isStop) ? [] : parts.filter(isStop);
  return {
    units,
    words,
    stopWords: stopped.flatMap((part) => part.words),
    parts: withinBudget(parts.filter((part) => !stopped.includes(part))),
  };
}

/** Drops the readings that the budget cannot hold, each part's later ones first. */
export function withinBudget(parts: readonly Part[]): Part[] {
  const kept = parts.map(({ words, readings }): Part => ({ words, readings: readings.slice(0, 1) }));
  let left = MAX_OTHER_TERMS;
  for (let rank = 1; left > 0 && parts.some(({ readings }) => rank < readings.length); rank += 1) {
    parts.forEach(({ readings }, index) => {
      const reading = readings[rank];
      const cost = reading ? leavesOf(reading.condition).length : Infinity;
      if (!reading || cost > left) return;
      left -= cost;
      kept[index]?.readings.push(reading);
    });
  }
  return kept;
}

function toParts(units: readonly Unit[], words: readonly Word[], lexicon: Lexicon): Part[] {
  const parts: Part[] = [];
  for (let next = 0, from = 0; next < words.length;) {
    const span = longestListedSpan(units, from, words.slice(next), lexicon);
    const to = from + span.flat().length;
    const written: Reading = {
      as: 'written',
      text: span.map(keyOf).join(' '),
      condition: allOf(span.map(phraseOf)),
      signals: [],
    };
    const respaced = compoundsOf(span.flat(), units[from - 1], units[to]).map(
      ({ text, condition }): Reading => ({ as: 'respaced', text, condition, signals: [] }),
    );
    parts.push({ words: span, readings: [written, ...synonymsIn(span.flat(), lexicon), ...respaced] });
    next += span.length;
    from = to;
  }
  return parts;
}

/** The next word, or the next several when together they have a synonym or are a stop word. */
function longestListedSpan(
  units: readonly Unit[],
  from: number,
  words: readonly Word[],
  lexicon: Lexicon,
): Word[] {
  const listed = [...lexicon.rewordingsAt(units, from), ...lexicon.stopWordsAt(units, from)];
  for (const { length } of listed.sort((a, b) => b.length - a.length)) {
    let covered = 0;
    const last = words.findIndex((word) => (covered += word.length) >= length);
    if (covered === length) return words.slice(0, last + 1);
  }
  return words.slice(0, 1);
}

/** For the whole part, and for a phrase inside it: 番茄酱 is also 西红柿酱. One character inside a word is too vague. */
function synonymsIn(units: readonly Unit[], lexicon: Lexicon): Reading[] {
  return units.flatMap((_, at) =>
    lexicon.rewordingsAt(units, at).flatMap(({ length, value: others }) => {
      const whole = length === units.length;
      if (!whole && length < 2) return [];
      return others.map((other): Reading => {
        const reworded = [...units.slice(0, at), ...other, ...units.slice(at + length)];
        // A measure stays with its number.
        const words =
          whole && reworded[0]?.kind !== 'digits' ? lexicon.dictionary.split(reworded) : [reworded];
        return {
          as: 'synonym',
          text: words.map(keyOf).join(' '),
          condition: allOf(words.map(phraseOf)),
          // Shared out by length, so that a longer synonym does not outweigh the word that was typed.
          signals: signalsOf(words, WEIGHTS.synonym * Math.min(1, length / other.length)),
        };
      });
    }),
  );
}
