import { termsOf, type Terms } from './analyse';
import { textsOf, toRuns, toUnits } from './units';
import { toWords } from './words';

/** Units that must occur together, unbroken: a Chinese word, an English one, or a model such as `k30`. */
export type Segment = string[];

export interface Query {
  /** Goods match when they hold every one. */
  segments: Segment[];
  /** What the matches are ranked by. */
  terms: Terms;
}

export function readQuery(keyword: string): Query {
  const units = toUnits(keyword);
  const runs = toRuns(
    units,
    (previous, unit) => !unit.spaced && (previous.kind === 'han') === (unit.kind === 'han'),
  );
  const segments = runs.flatMap((run) =>
    run[0]?.kind === 'han' ? toWords(textsOf(run).join('')).map((word) => Array.from(word)) : [textsOf(run)],
  );
  return { segments, terms: termsOf(units) };
}
