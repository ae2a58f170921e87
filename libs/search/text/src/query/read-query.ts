import type { Word } from '../analysis/dictionary';
import { normalisedKey, tokenise, type Token } from '../analysis/units';
import { allOf, leavesOf, phraseOf, type Condition, type ScoringClause } from '../matching/plan';
import { compoundsOf } from './compounds';
import type { Lexicon } from './lexicon';
import { signalsOf, WEIGHTS } from './signals';

/** As many as the longest keyword has characters. Only symbols that fold to whole phrases give more. */
const MAX_UNITS = 200;
/** Terms for all readings but the literal ones. With the other budgets it keeps a query under the engine's limit. */
const MAX_OTHER_TERMS = 150;

export interface Expansion {
  kind: 'written' | 'respaced' | 'synonym' | 'pinyin' | 'initials';
  text: string;
  condition: Condition;
  /** Beyond those of the query as written. */
  scoringClauses: ScoringClause[];
}

/** Exact goods hold every part, in one of its readings. The first is the part as written. */
export interface QueryPart {
  words: Word[];
  expansions: Expansion[];
}

/** A word may have thousands of synonyms, so readings are made only as the budget takes them. */
interface OpenPart {
  words: Word[];
  expansions: Iterable<Expansion>;
}

export interface ParsedQuery {
  tokens: Token[];
  /** Stop words included. */
  words: Word[];
  stopWords: Word[];
  parts: QueryPart[];
}

export function parseQuery(keyword: string, lexicon: Lexicon): ParsedQuery {
  const units = tokenise(keyword).slice(0, MAX_UNITS);
  const words = lexicon.dictionary.split(units);
  const parts = toParts(units, words, lexicon);
  const isStop = (part: OpenPart): boolean => lexicon.isStopWord(part.words.flat());
  // A query of nothing but stop words means them.
  const stopped = parts.every(isStop) ? [] : parts.filter(isStop);
  return {
    tokens: units,
    words,
    stopWords: stopped.flatMap((part) => part.words),
    parts: withinBudget(parts.filter((part) => !stopped.includes(part))),
  };
}

/** The parts take turns at the budget, and each stops at the first reading that it cannot hold. */
export function withinBudget(parts: readonly OpenPart[]): QueryPart[] {
  const all = parts.map(({ words, expansions: readings }) => ({
    words,
    kept: [] as Expansion[],
    rest: readings[Symbol.iterator](),
  }));
  let left = MAX_OTHER_TERMS;
  for (let open = all; open.length > 0;) {
    open = open.filter(({ kept, rest }) => {
      const next = rest.next();
      if (next.done) return false;
      const cost = kept.length === 0 ? 0 : leavesOf(next.value.condition).length;
      if (cost > left) return false;
      left -= cost;
      kept.push(next.value);
      return true;
    });
  }
  return all.map(({ words, kept }) => ({ words, expansions: kept }));
}

function toParts(units: readonly Token[], words: readonly Word[], lexicon: Lexicon): OpenPart[] {
  const parts: OpenPart[] = [];
  for (let next = 0, from = 0; next < words.length;) {
    const span = longestListedSpan(units, from, words.slice(next), lexicon);
    const to = from + span.flat().length;
    parts.push({ words: span, expansions: readingsOf(span, units[from - 1], units[to], lexicon) });
    next += span.length;
    from = to;
  }
  return parts;
}

function* readingsOf(
  span: readonly Word[],
  before: Token | undefined,
  after: Token | undefined,
  lexicon: Lexicon,
): Generator<Expansion> {
  yield {
    kind: 'written',
    text: span.map(normalisedKey).join(' '),
    condition: allOf(span.map(phraseOf)),
    scoringClauses: [],
  };
  yield* synonymsIn(span.flat(), lexicon);
  for (const compound of compoundsOf(span.flat(), before, after))
    yield { kind: 'respaced', ...compound, scoringClauses: [] };
}

/** The next word, or the next several when together they have a synonym or are a stop word. */
function longestListedSpan(
  units: readonly Token[],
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
function* synonymsIn(units: readonly Token[], lexicon: Lexicon): Generator<Expansion> {
  for (const at of units.keys()) {
    for (const { length, value: others } of lexicon.rewordingsAt(units, at)) {
      const whole = length === units.length;
      if (!whole && length < 2) continue;
      for (const other of others) {
        const reworded = units.toSpliced(at, length, ...other);
        // A measure stays with its number.
        const words =
          whole && reworded[0]?.kind !== 'digits' ? lexicon.dictionary.split(reworded) : [reworded];
        yield {
          kind: 'synonym',
          text: words.map(normalisedKey).join(' '),
          condition: allOf(words.map(phraseOf)),
          // Shared out by length, so that a longer synonym does not outweigh the word that was typed.
          scoringClauses: signalsOf(words, WEIGHTS.synonym * Math.min(1, length / other.length)),
        };
      }
    }
  }
}
