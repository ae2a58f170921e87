/** Turns a negation into a filter, and into the phrases by which titles say that goods lack a thing. */
import { tokenise } from '../analysis/tokeniser';
import { allOf, anyOf, hasConcept, phraseOf, phrasesOf, type Condition } from '../clauses/condition';
import type { Negation } from '../tagging/find-negations';
import type { TaggedText } from '../tagging/tag-text';
import type { Span } from '../tagging/token-text';
import { concept } from '../taxonomy/concepts';
import { builtInTaxonomy, strongTypesOf } from '../taxonomy/taxonomy';
import type { Exclusion } from './understanding';

/** The underscore stands for the thing. */
const CHINESE_CLAIMS = [
  '无_',
  '0_',
  '零_',
  '免_',
  '非_',
  '不含_',
  '不带_',
  '不加_',
  '没有_',
  '不_',
  '无添加_',
  '0添加_',
];
const ENGLISH_CLAIMS = ['no _', 'non _', 'zero _', 'without _', '_ free', '_less'];
const MAX_FEATURE_NAMES = 2;

export function toExclusion({ start, end, objects }: Negation, tagged: TaggedText): Exclusion {
  // A title may itself say "do not bend", and must be found by those words.
  const asTyped = phrasesOf(tagged.text.slice({ start, end }));
  const each = objects.map((object) => {
    const claim = claimOfLacking(object, tagged);
    return { claim, filter: anyOf([{ not: hasThing(object, tagged) }, claim]) };
  });
  return {
    start,
    end,
    filter: anyOf([asTyped, allOf(each.map(({ filter }) => filter))]),
    claim: anyOf([asTyped, ...each.map(({ claim }) => claim)]),
  };
}

function hasThing(object: Span, { text, names, measures }: TaggedText): Condition {
  const isSame = ({ start, end }: Span): boolean => start === object.start && end === object.end;
  const tokens = text.slice(object);
  // In "tool box without tools", every hit has the word, so only "with tools" shows that it has the thing.
  const isAlsoWanted = tokens.every(({ term }) =>
    text.tokens.some((other) => other.term === term && !tokens.includes(other)),
  );
  if (isAlsoWanted) {
    const markers = tokens[0]?.kind === 'han' ? ['带', '含', '有'] : ['with'];
    return anyOf(markers.map((marker) => phraseOf([...tokenise(marker), ...tokens])));
  }
  const measure = measures.find(isSame);
  // The word for a colour or a measure also occurs in others, as 白 does in 蛋白, so it counts only for goods that
  // were not understood. While an index of an older schema is in service, none were.
  const byMeaning = (terms: string[]): Condition =>
    anyOf([...terms.map(hasConcept), allOf([phrasesOf(tokens), { not: hasConcept(concept.classified) }])]);
  if (measure) return byMeaning(measure.canonical.map(concept.measure));
  const meanings = names.find(isSame)?.meanings;
  const { brand, colour, audience } = meanings ?? {};
  if (colour && !colour.isShade && !colour.isWeak)
    return byMeaning(colour.families.map(({ id }) => concept.colour(id)));
  const concepts = [
    ...strongTypesOf(meanings).map(concept.type),
    ...(brand ? [concept.brand(brand.id)] : []),
    ...(audience ? [concept.audience(audience.id)] : []),
  ];
  const synonyms = builtInTaxonomy().findFeature(text.keyOf(object))?.slice(0, MAX_FEATURE_NAMES) ?? [];
  return anyOf([
    phrasesOf(tokens),
    ...synonyms.map((name) => phraseOf(tokenise(name))),
    ...concepts.map(hasConcept),
  ]);
}

function claimOfLacking(object: Span, { text }: TaggedText): Condition {
  const typed = text.slice(object).map((token) => token.text);
  const isChinese = (name: string): boolean => tokenise(name)[0]?.kind === 'han';
  const name = typed.join(isChinese(typed.join('')) ? '' : ' ');
  const synonyms = builtInTaxonomy().findFeature(text.keyOf(object)) ?? [];
  const chinese = [name, ...synonyms].filter(isChinese);
  const english = [name, ...synonyms].filter((each) => !isChinese(each));
  const fill = (templates: string[], names: string[]): string[] =>
    [...new Set(names)]
      .slice(0, MAX_FEATURE_NAMES)
      .flatMap((each) => templates.map((template) => template.replace('_', () => each)));
  const phrases = [...fill(CHINESE_CLAIMS, chinese), ...fill(ENGLISH_CLAIMS, english.slice(0, 1))];
  return anyOf(phrases.map((phrase) => phraseOf(tokenise(phrase))));
}
