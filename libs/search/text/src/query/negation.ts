import type { Word } from '../analysis/dictionary';
import { normalisedKey, tokenise, type Token } from '../analysis/units';
import { anyOf, phraseOf, type Demotion, type ScoringClause } from '../matching/plan';
import { signal, WEIGHTS } from './signals';

const MARKERS = new Set(['without', 'not', '不带', '不含', '不要', '没有']);
/** How titles say that goods lack a thing, or have it. */
const LACKING = ['without _', 'no _', 'non _', '_ free', '_less'];
const LACKING_HAN = ['无_', '免_'];
const HAVING = 'with _';
const HAVING_FACTOR = 0.8;

export interface Negation {
  wanted: Word[];
  /** The marker and all that follows it. */
  negated: Word[];
  signals: ScoringClause[];
  demotions: Demotion[];
}

/** "Mug without handle" asks for a mug, and is best answered by one that says "handleless" or "no handle". */
export function readNegation(words: readonly Word[]): Negation {
  const markerLength = (at: number): number =>
    [1, 2].find(
      (length) =>
        at + length < words.length && MARKERS.has(normalisedKey(words.slice(at, at + length).flat())),
    ) ?? 0;
  const at = words.findIndex((_, index) => index > 0 && markerLength(index) > 0);
  if (at < 0) return { wanted: [...words], negated: [], signals: [], demotions: [] };

  const unwanted = words.slice(at + markerLength(at)).flatMap((word) => word.slice(0, 1));
  const phrase = (form: string, { text }: Token): Token[] => tokenise(form.replace('_', text));
  const lacking = unwanted.flatMap((unit) =>
    (unit.kind === 'han' ? LACKING_HAN : LACKING).map((form) => phraseOf(phrase(form, unit))),
  );
  const having = unwanted.filter(({ kind }) => kind !== 'han').map((unit) => phraseOf(phrase(HAVING, unit)));
  return {
    wanted: words.slice(0, at),
    negated: words.slice(at),
    signals: lacking.flatMap((condition) =>
      'term' in condition ? signal('grams', condition.term, WEIGHTS.lacking) : [],
    ),
    demotions: [{ reason: 'has what the query rules out', condition: anyOf(having), factor: HAVING_FACTOR }],
  };
}
