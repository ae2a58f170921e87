/** Turns a negation into a filter, and into the phrases by which titles say that goods lack a thing. */
import { tokenise } from '../analysis/tokeniser';
import { allOf, anyOf, hasConcept, phraseOf, phrasesOf, type Condition } from '../clauses/condition';
import type { Negation } from '../tagging/find-negations';
import type { TaggedText } from '../tagging/tag-text';
import type { Span } from '../tagging/token-text';
import { concept } from '../taxonomy/concepts';
import { builtInTaxonomy } from '../taxonomy/taxonomy';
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
  const each = objects.map((object) => {
    const claim = claimOfLacking(object, tagged);
    return { claim, filter: anyOf([{ not: hasThing(object, tagged) }, claim]) };
  });
  return {
    start,
    end,
    filter: allOf(each.map(({ filter }) => filter)),
    claim: anyOf(each.map(({ claim }) => claim)),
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
  if (measure) return anyOf(measure.canonical.map((form) => hasConcept(concept.measure(form))));
  const { types = [], brand, colour, audience } = names.find(isSame)?.meanings ?? {};
  // A colour's word also occurs in other words, as 白 does in 蛋白, so only its meaning counts.
  if (colour && !colour.isShade && !colour.isWeak)
    return anyOf(colour.families.map(({ id }) => hasConcept(concept.colour(id))));
  const concepts = [
    ...types.filter(({ kind }) => kind === 'strong').map(({ type }) => concept.type(type)),
    ...(brand ? [concept.brand(brand.id)] : []),
    ...(audience ? [concept.audience(audience.id)] : []),
  ];
  return anyOf([phrasesOf(tokens), ...concepts.map(hasConcept)]);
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
