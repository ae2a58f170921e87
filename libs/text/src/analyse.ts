import { continues, textsOf, toRuns, toUnits, type Unit } from './units';
import { toWordsAndParts } from './words';

/** Characters give recall; pairs and words give precision. */
export interface Terms {
  /** Units, in runs that a match may not leave. */
  runs: string[][];
  pairs: string[];
  words: string[];
}

export function pairOf(first: string, second: string): string {
  return `${first}_${second}`;
}

export function termsOf(units: readonly Unit[]): Terms {
  const runs = toRuns(units, continues).map(textsOf);
  const hanRuns = toRuns(units, (previous, unit) => !unit.spaced && previous.kind === unit.kind).filter(
    ([first]) => first?.kind === 'han',
  );
  return {
    runs,
    pairs: runs.flatMap((run) => run.slice(1).map((second, index) => pairOf(run[index] ?? '', second))),
    words: hanRuns.flatMap((run) => toWordsAndParts(textsOf(run).join(''))),
  };
}

export function analyse(text: string): Terms {
  return termsOf(toUnits(text));
}
