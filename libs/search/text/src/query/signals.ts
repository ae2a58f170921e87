import { uniqBy } from 'es-toolkit';
import { isIndexedAsWord } from '../analysis/analyse';
import type { Word } from '../analysis/dictionary';
import { continues, neighbours, normalisedKey, pairTerm, toRuns, type Token } from '../analysis/units';
import type { ScoringClause, TextField } from '../matching/plan';

/** Beside 1 for a unit in the title. Relevance changes little over a wide range of each, so they are round. */
export const WEIGHTS = {
  head: 1.25,
  anywhere: 0.5,
  compound: 1.5,
  lacking: 1,
  pair: 0.15,
  word: 0.15,
  model: 0.6,
  detail: 0.5,
  name: 0.5,
  code: 5,
  /** Of the weight that the same terms would have if typed. */
  synonym: 0.6,
  typo: 0.7,
  /** Not zero, for "do not disturb sign". */
  negated: 0.2,
  /** Among syllables it is more often a slip than a word, and being rare it would outrank them. */
  strayLetter: 0.2,
  syllable: 0.7,
  syllablePair: 1,
  initials: 1.5,
  slip: 1,
} as const;

const MAX_WORDS_IN_NAME = 3;
/** A share of the engine's limit of 1,024 clauses. */
const MAX_SIGNALS = 200;

export const signal = (field: TextField, term: string, weight: number): ScoringClause => ({
  field,
  term,
  weight,
});

export function unitSignals({ kind, term }: Token, scale: number): ScoringClause[] {
  const signals = [signal('titleUnits', term, scale), signal('details', term, scale * WEIGHTS.detail)];
  // An English word or a number says more than one Han character. This also counts a word that is spelt as two.
  return kind === 'han' ? signals : [...signals, signal('grams', term, scale * WEIGHTS.anywhere)];
}

function pairSignals([first, second]: [Token, Token], scale: number): ScoringClause[] {
  const term = pairTerm(first, second);
  const signals = [signal('titlePairs', term, scale * WEIGHTS.pair)];
  // The title may spell these words as one.
  const compound = first.kind === 'letters' && second.kind === 'letters';
  return compound ? [...signals, signal('titleUnits', term, scale * WEIGHTS.compound)] : signals;
}

/** What ranks goods for these words. Skipped words count only in the pairs that they are part of. */
export function signalsOf(
  words: readonly Word[],
  scale: number,
  skipped: readonly Word[] = [],
): ScoringClause[] {
  const meant = words.filter((word) => !skipped.includes(word));
  const names = words.flatMap((_, from) =>
    Array.from({ length: Math.min(MAX_WORDS_IN_NAME, words.length - from) }, (__, extra) =>
      normalisedKey(words.slice(from, from + extra + 1).flat()),
    ),
  );
  return [
    ...meant.flat().flatMap((unit) => unitSignals(unit, scale)),
    ...toRuns(words.flat(), continues)
      .flatMap(neighbours)
      .flatMap((pair) => pairSignals(pair, scale)),
    ...meant
      .filter(isIndexedAsWord)
      .map((word) =>
        signal(
          'titleWords',
          normalisedKey(word),
          scale * (word[0]?.kind === 'han' ? WEIGHTS.word : WEIGHTS.model),
        ),
      ),
    ...names.map((term) => signal('names', term, scale * WEIGHTS.name)),
  ];
}

/** A term counts once, at its highest weight. */
export function strongest(signals: readonly ScoringClause[]): ScoringClause[] {
  const heaviestFirst = signals.toSorted((a, b) => b.weight - a.weight);
  return uniqBy(heaviestFirst, ({ field, term, prefix }) => `${field} ${term} ${String(prefix)}`).slice(
    0,
    MAX_SIGNALS,
  );
}
