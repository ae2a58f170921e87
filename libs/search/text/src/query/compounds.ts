import { pairTerm, tokenise, type Token } from '../analysis/units';
import { phraseOf, type Condition } from '../matching/plan';

const MIN_SPLIT = 3;
const MAX_SPLIT = 12;
const THOUSANDS = /^[1-9]\d{2,7}0$/;

interface Compound {
  text: string;
  condition: Condition;
}

/** Letters however they are spaced: `pro` in `pro max` is in "ProMax", and `13promax` is in "13 Pro Max". */
export function compoundsOf(
  units: readonly Token[],
  before: Token | undefined,
  after: Token | undefined,
): Compound[] {
  const [only] = units;
  if (units.length > 1 || only?.kind === 'digits')
    return units
      .flatMap((unit, at) => splitsOf(unit).map((split) => units.toSpliced(at, 1, ...split)))
      .map(toCompound);
  // A lone word needs no splitting: the index holds each two words as their compound.
  const joins: [Token | undefined, Token | undefined][] = [
    [before, only],
    [only, after],
  ];
  return joins.flatMap(([first, second]) =>
    first?.kind === 'letters' && second?.kind === 'letters'
      ? { text: first.text + second.text, condition: { field: 'grams', term: pairTerm(first, second) } }
      : [],
  );
}

function splitsOf({ kind, text }: Token): Token[][] {
  // 10000 is also written 10,000.
  if (THOUSANDS.test(text)) return [tokenise(text.replace(/\B(?=(?:\d{3})+$)/g, ','))];
  if (kind !== 'letters' || text.length < MIN_SPLIT || text.length > MAX_SPLIT) return [];
  return Array.from({ length: text.length - 1 }, (_, at) =>
    tokenise(`${text.slice(0, at + 1)} ${text.slice(at + 1)}`),
  );
}

function toCompound(units: readonly Token[]): Compound {
  return { text: units.map(({ text }) => text).join(' '), condition: phraseOf(units) };
}
