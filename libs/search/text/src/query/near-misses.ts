import { MIN_ENDING } from '../analysis/analyse';
import { soundsOf } from '../analysis/sounds';
import { pairTerm, tokenise, type Token } from '../analysis/units';
import { MAX_PREFIX_LENGTH, phraseOf, type Condition, type ScoringClause } from '../matching/plan';
import { readPinyin, startsSyllable } from './read-pinyin';
import type { ParsedQuery } from './read-query';
import { signal, unitSignals, WEIGHTS } from './signals';
import { slipCandidates, type Vocabulary } from './vocabulary';

const MIN_PREFIX = 3;
/** A prefix has no BM25 score. These are about what a rare word scores, and a very common one. */
const PART_OF_UNKNOWN_WORD = 4;
const PART_OF_KNOWN_WORD = 0.5;
/** The stemmer leaves `tvs` alone, as it must `gps`. */
const PLURAL_OF_INITIALS = /^[^aeiouy]{2}s$/;

export interface Correction {
  kind: 'typo' | 'part of a word' | 'same sound';
  typed: string;
  text: string;
  condition: Condition;
  scoringClauses: ScoringClause[];
}

/** What the shopper may have meant instead. Goods that match only these are related, never exact. */
export function nearMissesOf(query: ParsedQuery, vocabulary: Vocabulary): Correction[] {
  const letters = query.parts.flatMap(({ words }) => words.flat()).filter(({ kind }) => kind === 'letters');
  return [
    ...letters.flatMap((unit) => typosOf(unit, vocabulary)),
    ...slipsIn(query, vocabulary),
    ...unfinishedPinyin(query, vocabulary),
    ...letters.flatMap((unit) => asPartOfWord(unit, vocabulary)),
  ];
}

function typosOf(
  { text: typed }: Token,
  { unknown, typoCorrections: nearSpellings }: Vocabulary,
): Correction[] {
  if (!unknown.has(typed)) return [];
  const corrections = PLURAL_OF_INITIALS.test(typed)
    ? [typed.slice(0, -1)]
    : (nearSpellings.get(typed) ?? []);
  return corrections.flatMap(tokenise).map((unit) => ({
    kind: 'typo',
    typed,
    text: unit.text,
    condition: phraseOf([unit]),
    scoringClauses: unitSignals(unit, WEIGHTS.typo),
  }));
}

/** Two characters that no goods have together may be the wrong pick of an input method. */
function slipsIn(query: ParsedQuery, { unknown }: Vocabulary): Correction[] {
  const sounds = soundsOf(query.tokens);
  return slipCandidates(query).flatMap((pair): Correction[] => {
    const typed = pairTerm(...pair);
    const [first, second] = pair.map((unit) => sounds.get(unit));
    if (!first || !second || !unknown.has(typed)) return [];
    const term = first + second;
    const signals = [signal('sounds', term, WEIGHTS.slip)];
    return [
      {
        kind: 'same sound',
        typed,
        text: `${first} ${second}`,
        condition: { field: 'sounds', term },
        scoringClauses: signals,
      },
    ];
  });
}

/** The keyword stops inside its last syllable, as `huaweishouj` does. */
function unfinishedPinyin({ tokens: units }: ParsedQuery, { unknown }: Vocabulary): Correction[] {
  const typed = units.at(-1)?.text ?? '';
  const [before, last] = unknown.has(typed) ? (readPinyin(typed)[0]?.slice(-2) ?? []) : [];
  if (!before || !last || last.isSyllable || !startsSyllable(last.text)) return [];
  const start: ScoringClause = {
    field: 'sounds',
    term: before.text + last.text,
    prefix: true,
    weight: PART_OF_UNKNOWN_WORD,
  };
  return [
    {
      kind: 'part of a word',
      typed,
      text: `${before.text} ${last.text}`,
      condition: start,
      scoringClauses: [start],
    },
  ];
}

function asPartOfWord({ text: term }: Token, { unknown }: Vocabulary): Correction[] {
  if (term.length > MAX_PREFIX_LENGTH) return [];
  // A search box that asks at every keystroke sends the first letters too.
  if (term.length < MIN_PREFIX && !unknown.has(term)) return [];
  const weight = unknown.has(term) ? PART_OF_UNKNOWN_WORD : PART_OF_KNOWN_WORD;
  const fields = term.length < MIN_ENDING ? (['spellings'] as const) : (['spellings', 'endings'] as const);
  const signals = fields.map((field): ScoringClause => ({ field, term, prefix: true, weight }));
  return [
    { kind: 'part of a word', typed: term, text: term, condition: { any: signals }, scoringClauses: signals },
  ];
}
