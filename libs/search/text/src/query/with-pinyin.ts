import { soundsOf } from '../analysis/sounds';
import { tokenise, toRuns, type Token } from '../analysis/units';
import { allOf, anyOf, phraseOf, type Condition, type ScoringClause } from '../matching/plan';
import { edgeSyllables, readPinyin, type Piece } from './read-pinyin';
import { withinBudget, type Expansion, type ParsedQuery, type QueryPart } from './read-query';
import { signal, unitSignals, WEIGHTS } from './signals';
import type { Vocabulary } from './vocabulary';

const INITIALS = /^[a-z]{2,8}$/;

/** The syllables on either side of a word, typed as pinyin or as characters. */
interface Sides {
  before: string[];
  after: string[];
}

const sound = (term: string): Condition => ({ field: 'sounds', term });

/** The query with its letters also read as pinyin, or itself if none can be. Characters never are: 景点 is not 经典. */
export function expandPinyin(query: ParsedQuery, vocabulary: Vocabulary): ParsedQuery {
  const { tokens: units } = query;
  const hanSounds = soundsOf(units);
  const pieces = units.map((unit) =>
    unit.kind === 'letters' ? readPinyin(unit.text, vocabulary.known) : [],
  );

  const sideOf = (at: number, step: 1 | -1): string[] => {
    const neighbour = units[at + step];
    const hanSound = neighbour && hanSounds.get(neighbour);
    if (hanSound) return units[Math.max(at, at + step)]?.hasGapBefore ? [] : [hanSound];
    return edgeSyllables(pieces[at + step] ?? [], step > 0 ? 0 : -1);
  };
  const readingsOf = (unit: Token): Expansion[] => {
    const at = units.indexOf(unit);
    const sides = { before: sideOf(at, -1), after: sideOf(at, 1) };
    const spoken = (pieces[at] ?? []).map((reading) => asPinyin(reading, sides));
    return INITIALS.test(unit.text) && vocabulary.unknown.has(unit.text)
      ? [...spoken, asInitials(unit.text)]
      : spoken;
  };

  const spoken = query.parts.map(({ words }) => readPart(words.flat(), readingsOf));
  if (spoken.flat().length === 0) return query;
  const parts = query.parts.map(({ words, expansions: readings }, place): QueryPart => ({
    words,
    expansions: readings.toSpliced(1, 0, ...(spoken[place] ?? [])),
  }));
  return { ...query, parts: withinBudget(parts) };
}

/** Pinyin may be typed on to a model or a number, as in `hongmi30` or `5haodianchi`. */
function readPart(units: readonly Token[], readingsOf: (unit: Token) => Expansion[]): Expansion[] {
  const [only] = units;
  if (only && units.length === 1) return readingsOf(only);
  const spoken = new Map(
    units.map((unit) => [unit, readingsOf(unit).filter(({ kind: as }) => as === 'pinyin')]),
  );
  const readings = [...spoken.values()].flat();
  if (readings.length === 0) return [];

  const isLiteral = (unit: Token): boolean => spoken.get(unit)?.length === 0;
  const stretches = toRuns(units, (previous, unit) => isLiteral(previous) && isLiteral(unit)).map(
    (stretch) => {
      const alternatives = stretch.flatMap((unit) => spoken.get(unit) ?? []);
      return {
        text: alternatives[0]?.text ?? stretch.map(({ text }) => text).join(''),
        condition: anyOf([phraseOf(stretch), ...alternatives.map(({ condition }) => condition)]),
      };
    },
  );
  return [
    {
      kind: 'pinyin',
      text: stretches.map(({ text }) => text).join(' '),
      condition: allOf(stretches.map(({ condition }) => condition)),
      scoringClauses: readings.flatMap(({ scoringClauses: signals }) => signals),
    },
  ];
}

/** Pinyin shows no word breaks, so each syllable must occur together with the one before it or the one after. */
function asPinyin(pieces: readonly Piece[], sides: Sides): Expansion {
  const beside = (at: number, outside: string[]): string[] => {
    const piece = pieces[at];
    if (!piece) return outside;
    return piece.isSyllable ? [piece.text] : [];
  };
  const conditions: Condition[] = [];
  const signals: ScoringClause[] = [];
  pieces.forEach(({ text, isSyllable }, at) => {
    if (!isSyllable) {
      const units = tokenise(text);
      conditions.push(phraseOf(units));
      signals.push(...units.flatMap((unit) => unitSignals(unit, text.length > 1 ? 1 : WEIGHTS.strayLetter)));
      return;
    }
    const pairs = [
      ...beside(at - 1, sides.before).map((before) => before + text),
      ...beside(at + 1, sides.after).map((after) => text + after),
    ];
    // The syllables a, e and o are also letters, as in `weishengsue` for 维生素E.
    const asLetter = text.length === 1 ? [phraseOf(tokenise(text))] : [];
    conditions.push(anyOf([...(pairs.length > 0 ? pairs : [text]).map(sound), ...asLetter]));
    signals.push(
      signal('sounds', text, WEIGHTS.syllable),
      ...pairs.map((pair) => signal('sounds', pair, WEIGHTS.syllablePair)),
    );
  });
  return {
    kind: 'pinyin',
    text: pieces.map(({ text }) => text).join(' '),
    condition: allOf(conditions),
    scoringClauses: signals,
  };
}

function asInitials(term: string): Expansion {
  return {
    kind: 'initials',
    text: term,
    condition: { field: 'initials', term },
    scoringClauses: [signal('initials', term, WEIGHTS.initials)],
  };
}
