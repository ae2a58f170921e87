/** Derives the terms of the field `concepts` from the tagged text of one SKU. */
import { canContainAnother, canonicalSize } from '../tagging/find-measures';
import type { NameTag } from '../tagging/find-names';
import { findSignedNames } from '../tagging/find-signed-names';
import type { TaggedText } from '../tagging/tag-text';
import { concept } from '../taxonomy/concepts';
import { areInOneDepartment, type ProductType } from '../taxonomy/product-type';
import type { Classification } from './classify-goods';

export interface TaggedGoods {
  title: TaggedText;
  brand: TaggedText;
  categories: TaggedText[];
  attributes: { name: string; value: TaggedText }[];
}

/** The searches for which goods for each audience are right. */
const AUDIENCES_SERVED: Partial<Record<string, string[]>> = {
  unisex: ['unisex', 'women', 'men'],
  girls: ['girls', 'kids'],
  boys: ['boys', 'kids'],
  baby: ['baby', 'kids'],
};
const SIZE_ATTRIBUTE = /码|尺寸|size/i;
const COLOUR_ATTRIBUTE = /色|colou?r/i;
/** The longest name of a shade that the taxonomy need not know, such as 枫叶金. */
const MAX_SHADE_LENGTH = 4;

export function conceptsOf(goods: TaggedGoods, classification: Classification): string[] {
  const terms = [
    ...typeConcepts(classification),
    ...brandConcepts(goods, classification),
    ...audiencesOf(goods).map(concept.audience),
    ...coloursIn(goods.title, false).map(concept.colour),
    ...measuresIn(goods.title).map(concept.measure),
    ...(goods.title.measures
      .concat(goods.attributes.flatMap(({ value }) => value.measures))
      .some(canContainAnother)
      ? [concept.composedMeasure]
      : []),
    ...signedNamesIn(goods.title).map(concept.signedName),
  ];
  for (const { name, value } of goods.attributes) {
    terms.push(...coloursIn(value, COLOUR_ATTRIBUTE.test(name)).map(concept.colour));
    terms.push(...measuresIn(value, SIZE_ATTRIBUTE.test(name)).map(concept.measure));
  }
  return [...new Set(terms)];
}

function withAncestors(types: readonly ProductType[]): ProductType[] {
  const all: ProductType[] = [];
  for (const { lineage } of types) all.push(...lineage);
  return all;
}

function typeConcepts({ types, possibleTypes, mentions, isCertain }: Classification): string[] {
  const lineage = withAncestors(types);
  const hosts = mentions.filter(({ role }) => role === 'host').map(({ type }) => type);
  const mentioned = [
    ...mentions.filter(({ role }) => role !== 'brand').map(({ type }) => type),
    ...withAncestors([...hosts, ...types.flatMap((type) => type.hosts)]),
  ];
  return [
    ...(types.length + mentions.length > 0 ? [concept.classified] : []),
    ...(isCertain ? [concept.certain] : []),
    ...lineage.map(concept.type),
    ...withAncestors(possibleTypes)
      .filter((type) => !lineage.includes(type))
      .map(concept.possibleType),
    ...mentioned.map(concept.mention),
  ];
}

/** A brand's name that is also an ordinary word counts where a brand usually stands, unless it is the goods' own kind. */
function brandConcepts({ title, brand }: TaggedGoods, { types, mentions }: Classification): string[] {
  const isBrand = ({ start, meanings }: NameTag): boolean => {
    if (!meanings.brand?.isWeak || mentions.some(({ tag, role }) => tag.start === start && role === 'brand'))
      return true;
    if (meanings.types.length === 0) return start === 0;
    return (
      types.length > 0 &&
      !meanings.types.some(({ type }) => types.some((own) => areInOneDepartment(own, type)))
    );
  };
  const idsOf = (tags: readonly NameTag[]): string[] =>
    tags.flatMap(({ meanings }) => meanings.brand?.id ?? []);
  const declared = idsOf(brand.names);
  const inTitle = idsOf(title.names.filter(isBrand));
  const makers = brand.text.tokens.length > 0 ? declared : inTitle.slice(0, 1);
  return [...[...declared, ...inTitle].map(concept.brand), ...makers.map(concept.maker)];
}

/** The category counts only when the goods' own text names no audience. */
function audiencesOf({ title, attributes, categories }: TaggedGoods): string[] {
  const own = [title, ...attributes.map(({ value }) => value)].flatMap(audiencesIn);
  const named =
    own.length > 0 ? own : (categories.map(audiencesIn).findLast(({ length }) => length > 0) ?? []);
  const served = named.flatMap((id) => AUDIENCES_SERVED[id] ?? id);
  if (!served.includes('kids')) return served;
  // In 儿童凉鞋女, 女 means girls. Children's goods that name neither sex are for both.
  const forGirls = served.includes('girls') || served.includes('women');
  const forBoys = served.includes('boys') || served.includes('men');
  return [
    ...served.filter((id) => id !== 'women' && id !== 'men'),
    ...(forGirls || !forBoys ? ['girls'] : []),
    ...(forBoys || !forGirls ? ['boys'] : []),
  ];
}

function audiencesIn({ names, text }: TaggedText): string[] {
  return names.flatMap(({ end, meanings: { audience } }) => {
    const precedesNoun = text.tokens[end]?.text === '装' || names.some(({ start }) => start === end);
    return audience && (!audience.isWeak || precedesNoun) ? audience.id : [];
  });
}

function coloursIn(tagged: TaggedText, isColourValue: boolean): string[] {
  return tagged.names.flatMap((tag) => {
    const { colour } = tag.meanings;
    return colour && (isColourValue || isColour(tag, tagged)) ? colour.families.map(({ id }) => id) : [];
  });
}

/** A word that is usually no colour is one where it ends a short phrase of its own, as in "… 枫叶金" and "… - Rose". */
function isColour(tag: NameTag, { text, words, names }: TaggedText): boolean {
  const isHan = text.tokens[tag.start]?.kind === 'han';
  if (!tag.meanings.colour?.isWeak)
    return words[tag.end - 1]?.end === tag.end || names.some(({ start }) => start === tag.end);
  if (isHan ? text.tokens[tag.end]?.hasGapBefore === false : !text.startsClause(tag.end)) return false;
  let start = tag.start;
  while (isHan ? text.tokens[start]?.hasGapBefore === false : !text.startsClause(start)) start -= 1;
  const followsType = names.some(
    ({ end, meanings }) => end === tag.start && end > start && meanings.types.length > 0,
  );
  return start > 0 && tag.end - start <= (isHan ? MAX_SHADE_LENGTH : 2) && !followsType;
}

function measuresIn({ measures, text }: TaggedText, isSizeValue = false): string[] {
  const forms = measures.flatMap(({ canonical, implied }) => [...canonical, ...implied]);
  const last = text.tokens.at(-1);
  if (!last || measures.some(({ end }) => end === text.tokens.length)) return forms;
  // A lone S, M or L is a size where it ends the text, and a lone number where its attribute says so.
  const isLetterSize =
    /^[sml]$/.test(last.text) || (isSizeValue && /^(?:small|medium|large)$/.test(last.text));
  if (isLetterSize && last.hasGapBefore) forms.push(canonicalSize(last.text));
  if (isSizeValue && last.kind === 'digits') forms.push(`${last.text}码`);
  return forms;
}

/** A case "for 7 and 7 Plus" also gets the name without its sign, so that a search for the 7 does not demote it. */
function signedNamesIn({ text }: TaggedText): string[] {
  const signed = findSignedNames(text);
  if (signed.length === 0) return [];
  const unsigned = text.tokens.filter(
    (token, position) =>
      signed.some(({ start }) => text.tokens[start]?.text === token.text) &&
      !signed.some(({ start }) => start === position),
  );
  return [...signed, ...unsigned].map((name) => name.text);
}
