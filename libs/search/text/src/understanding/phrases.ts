/** Says which goods match each tagged phrase of a query by its meaning. */
import { tokenise } from '../analysis/tokeniser';
import { anyOf, hasConcept, phraseOf, type Condition } from '../clauses/condition';
import { CONCEPT_SCORES, scoringClause, type ScoringClause } from '../clauses/scoring-clause';
import type { Measure } from '../tagging/find-measures';
import type { NameTag } from '../tagging/find-names';
import type { TaggedText } from '../tagging/tag-text';
import type { Span } from '../tagging/token-text';
import { concept } from '../taxonomy/concepts';
import { areInOneDepartment, type ProductType } from '../taxonomy/product-type';
import type { UnderstoodPhrase, WantedType } from './understanding';
import { labelOf } from './wanted-type';

const OTHER_AUDIENCES: Partial<Record<string, string[]>> = {
  women: ['men', 'kids'],
  men: ['women', 'kids'],
  girls: ['boys'],
  boys: ['girls'],
};
const MAX_HIGHLIGHTED_NAMES = 8;

type Meaning = Pick<UnderstoodPhrase, 'condition' | 'scoringClauses'>;

function byConcepts(terms: readonly string[], score: number): Meaning {
  return {
    condition: anyOf(terms.map(hasConcept)),
    scoringClauses: terms.map((term): ScoringClause => scoringClause('concepts', term, score)),
  };
}

export function typePhrase(
  wanted: WantedType & { types: ProductType[] },
  tag: NameTag,
  tagged: TaggedText,
): UnderstoodPhrase {
  const isChinese = tagged.text.tokens[tag.end - 1]?.kind === 'han';
  const names = wanted.types
    .flatMap((type) => type.names)
    .filter((name) => /\p{sc=Han}$/u.test(name) === isChinese && name.length > 1);
  return {
    start: tag.start,
    end: tag.end,
    kind: 'productType',
    label: wanted.label,
    condition: wanted.condition,
    scoringClauses: [],
    brand: brandOf(tag, tagged, false),
    highlights: names.slice(0, MAX_HIGHLIGHTED_NAMES).map((name) => phraseOf(tokenise(name))),
  };
}

export function measurePhrase(
  { start, end, kind, canonical }: Measure,
  { text }: TaggedText,
): UnderstoodPhrase {
  // A title's "2XL" contains the token "xl", and its "1-1/2" the tokens of "1/2".
  const mayBePartOfAnother = kind === 'fraction' || /^x+[sl]$/.test(text.keyOf({ start, end }));
  // Dimensions with a unit must match in it, and not just as two numbers.
  const forms = kind === 'dimensions' ? canonical.slice(0, 1) : canonical;
  return {
    start,
    end,
    kind: 'attribute',
    label: text.originalOf({ start, end }),
    ...byConcepts(forms.map(concept.measure), CONCEPT_SCORES.measure),
    wordsCountIf: mayBePartOfAnother ? { not: hasConcept(concept.composedMeasure) } : undefined,
  };
}

/** Returns undefined for a name that only its own words can match. */
export function namePhrase(
  tag: NameTag,
  tagged: TaggedText,
  wanted: (Span & { types: ProductType[] }) | undefined,
): UnderstoodPhrase | undefined {
  const { start, end, meanings } = tag;
  const { types, brand, colour, audience } = meanings;
  const named = types.filter(({ kind }) => kind !== 'implying').map(({ type }) => type);
  // Before a food, 苹果 is the fruit. Before a phone, it is the brand.
  const isSameDepartment = named.some((type) =>
    wanted?.types.some((other) => areInOneDepartment(type, other)),
  );
  const isColour = colour && (!colour.isWeak || (end <= (wanted?.start ?? 0) && !isSameDepartment && !brand));
  if (audience) {
    const others = OTHER_AUDIENCES[audience.id]?.map((id) => hasConcept(concept.audience(id)));
    const meaning = byConcepts([concept.audience(audience.id)], CONCEPT_SCORES.audience);
    return {
      start,
      end,
      kind: 'attribute',
      label: labelOf(audience, tagged),
      ...meaning,
      opposite: others && { all: [anyOf(others), { not: meaning.condition }] },
    };
  }
  if (isColour && !colour.isShade) {
    const label = colour.families.map((family) => labelOf(family, tagged)).join(' / ');
    const terms = colour.families.map(({ id }) => concept.colour(id));
    return { start, end, kind: 'attribute', label, ...byConcepts(terms, CONCEPT_SCORES.colour) };
  }
  if (brand && !isSameDepartment) {
    const meaning = byConcepts([concept.brand(brand.id)], CONCEPT_SCORES.brand);
    const isCertain = !brand.isWeak;
    return {
      start,
      end,
      kind: 'brand',
      label: labelOf(brand, tagged),
      ...meaning,
      brand: brandOf(tag, tagged, isCertain),
    };
  }
  if (named.length === 0) return undefined;
  const label = named.map((type) => labelOf(type, tagged)).join(' / ');
  return {
    start,
    end,
    kind: 'mention',
    label,
    ...byConcepts(named.map(concept.mention), CONCEPT_SCORES.mention),
  };
}

export function absencePhrase(
  start: number,
  end: number,
  claim: Condition,
  { text }: TaggedText,
): UnderstoodPhrase {
  return {
    start,
    end,
    kind: 'absence',
    label: text.originalOf({ start, end }),
    condition: claim,
    scoringClauses: [],
  };
}

function brandOf(
  { meanings: { brand } }: NameTag,
  tagged: TaggedText,
  isCertain: boolean,
): UnderstoodPhrase['brand'] {
  return brand && { id: brand.id, label: labelOf(brand, tagged), isCertain };
}
