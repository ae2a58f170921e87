import type { Word } from '../analysis/dictionary';
import { normalisedKey, tokenise, type Token } from '../analysis/tokeniser';
import { anyOf, phraseOf, type Condition } from '../clauses/condition';
import { scoringClause, WEIGHTS, type ScoringClause } from '../clauses/scoring-clause';
import type { Demotion } from './query-plan';

const MARKERS = new Set(['without', 'not', '不带', '不含', '不要', '没有']);
/** The ways in which titles say that goods lack a feature, or have it. The underscore stands for the feature. */
const ABSENCE_TEMPLATES = ['without _', 'no _', 'non _', '_ free', '_less'];
const HAN_ABSENCE_TEMPLATES = ['无_', '免_'];
const PRESENCE_TEMPLATE = 'with _';
const PRESENCE_FACTOR = 0.8;

export interface Negation {
  /** The words before the negation marker, or all of them if there is no marker. */
  wanted: Word[];
  /** The marker and the words after it. */
  negated: Word[];
  scoringClauses: ScoringClause[];
  demotions: Demotion[];
}

/** For "mug without handle", boosts titles that say "handleless" or "no handle", and demotes "with handle". */
export function parseNegation(words: readonly Word[]): Negation {
  const markerIndex = words.findIndex((_, index) => index > 0 && markerLengthAt(words, index) > 0);
  if (markerIndex < 0) return { wanted: [...words], negated: [], scoringClauses: [], demotions: [] };

  const features = words
    .slice(markerIndex + markerLengthAt(words, markerIndex))
    .flatMap((word) => word.slice(0, 1));
  const absent = features.flatMap((token) =>
    (token.kind === 'han' ? HAN_ABSENCE_TEMPLATES : ABSENCE_TEMPLATES).map((template) =>
      fillTemplate(template, token),
    ),
  );
  const present = features
    .filter(({ kind }) => kind !== 'han')
    .map((token) => fillTemplate(PRESENCE_TEMPLATE, token));
  return {
    wanted: words.slice(0, markerIndex),
    negated: words.slice(markerIndex),
    scoringClauses: absent.flatMap((condition) =>
      'term' in condition ? scoringClause('grams', condition.term, WEIGHTS.absence) : [],
    ),
    demotions: [
      { reason: 'has what the query rules out', condition: anyOf(present), factor: PRESENCE_FACTOR },
    ],
  };
}

/** Returns 0 unless a marker starts here and has a word after it. The segmenter may split a marker into two words. */
function markerLengthAt(words: readonly Word[], index: number): number {
  const isMarker = (length: number): boolean =>
    index + length < words.length && MARKERS.has(normalisedKey(words.slice(index, index + length).flat()));
  return [1, 2].find(isMarker) ?? 0;
}

function fillTemplate(template: string, { text }: Token): Condition {
  return phraseOf(tokenise(template.replace('_', text)));
}
