/** Decides the product type of goods, from their title and their category. */
import { chooseTypes, type ChosenTypes } from '../tagging/choose-types';
import { findMentions } from '../tagging/find-mentions';
import { isAddOn } from '../tagging/mark-hosts';
import type { Mention } from '../tagging/mention';
import type { TaggedText } from '../tagging/tag-text';
import {
  areInOneDepartment,
  areInOneLineage,
  isAccessoryOf,
  isIngredient,
  isKindOf,
  type ProductType,
} from '../taxonomy/product-type';
import { isSpecific, typesOfCategory } from './category-types';

/** A specific category outweighs one name in a list of keywords, but not the head noun of an English title. */
const CATEGORY_WEIGHTS = { specific: 1.2, coarse: 0.3 };
/** An ingredient outside the fresh departments is nearly always a flavour. */
const AGREEMENT_FACTORS = { lineage: 2.5, department: 1.5, strayIngredient: 0.5 };

/** So many characters with no break are a list of keywords, which may name the product in a word that is not known. */
const KEYWORD_LIST = /\p{sc=Han}{14}/u;

/** Letters and then a digit, as in i5 and Air 14, but no paper size. */
const MODEL_NAME = /(?<![a-z])(?![ab]\d(?!\d))[a-z]+\d|(?:pro|air|book) ?\d|英寸/;

export interface Classification extends Omit<ChosenTypes, 'best'> {
  /** The mentions in the title. */
  mentions: Mention[];
  /** The mention that decided, unless the category did. */
  head?: Mention;
  isCertain: boolean;
}

/**
 * @param categories the path from the top level to the leaf
 * @param brandKey the normalised brand, whose words in the title name no product
 */
export function classifyGoods(
  title: TaggedText,
  categories: readonly TaggedText[],
  brandKey: string,
): Classification {
  const isInBrand = ({ tag, kind }: Mention): boolean =>
    kind !== 'implying' &&
    tag.start < brandKey.length &&
    brandKey.includes(title.text.keyOf(tag)) &&
    brandKey.includes(title.text.keyOf({ start: 0, end: tag.end }));
  const named = findMentions(title).filter((mention) => !isInBrand(mention));
  const leafTypes = typesOfCategory(categories.at(-1) ?? { ...title, names: [] });
  const nearestTypes = categories.map(typesOfCategory).findLast(({ length }) => length > 0) ?? [];

  // Under power tools, a router has only that meaning.
  const fitsCategory = (type: ProductType): boolean =>
    nearestTypes.some((other) => areInOneLineage(type, other));
  const mentions = named.filter(
    (mention) =>
      fitsCategory(mention.type) ||
      !named.some((other) => other.tag === mention.tag && fitsCategory(other.type)),
  );

  // A category for cases shows that the phone in the title is only what the case is for.
  for (const mention of mentions) {
    const isHost = nearestTypes.length > 0 && nearestTypes.every((type) => isAccessoryOf(type, mention.type));
    if (isHost && mention.kind === 'implying') Object.assign(mention, { role: 'host', weight: 0 });
  }
  const { best, types, possibleTypes } = chooseTypes(
    [...mentionOfCategory(leafTypes, mentions, title), ...mentions],
    (type) =>
      agreementWith(nearestTypes, type) *
      (leafTypes.includes(type) ? 1 : electronicsFactor(type, mentions, title)),
  );
  const head = best && mentions.includes(best) ? best : undefined;
  const isFiledSo = types.some(fitsCategory);
  const hasNoRival =
    nearestTypes.length + possibleTypes.length === 0 && !KEYWORD_LIST.test(title.text.normalised);
  const isCertain = head ? isFiledSo || (hasNoRival && head.kind !== 'weak') : types.some(isSpecific);
  return { types, possibleTypes: best ? possibleTypes : nearestTypes, mentions, head, isCertain };
}

/**
 * Decides between the electronic meaning of a name and its other one. A notebook is a computer if its title has
 * technical data, and otherwise it is made of paper.
 */
function electronicsFactor(
  type: ProductType,
  mentions: readonly Mention[],
  { text, measures }: TaggedText,
): number {
  const own = mentions.filter((mention) => mention.type === type);
  const hasOtherMeaning = ({ tag, kind }: Mention): boolean =>
    tag.meanings.types.some((other) => other.kind === kind && !isKindOf(other.type, 'electronics'));
  if (own.length === 0 || !isKindOf(type, 'electronics') || !own.every(hasOtherMeaning)) return 1;
  const hasData = measures.some(({ canonical }) =>
    canonical.every((form) => /\d(?:gb|w|mah|hz)$/.test(form)),
  );
  return hasData || MODEL_NAME.test(text.normalised) ? 2 : 0.5;
}

function agreementWith(categoryTypes: readonly ProductType[], type: ProductType): number {
  if (categoryTypes.some((other) => areInOneLineage(type, other))) return AGREEMENT_FACTORS.lineage;
  if (categoryTypes.length > 0 && isIngredient(type)) return AGREEMENT_FACTORS.strayIngredient;
  // A camera that a title mentions is no likelier to be what is sold for being filed under phones.
  return categoryTypes.some((other) => !isSpecific(other) && areInOneDepartment(type, other))
    ? AGREEMENT_FACTORS.department
    : 1;
}

/** Lets a category of one type compete with the title's mentions. */
function mentionOfCategory(
  [type, another]: readonly ProductType[],
  mentions: readonly Mention[],
  { text }: TaggedText,
): Mention[] {
  if (!type || another) return [];
  // Accessories are often filed with what they are for, and the title then says so.
  const isAddOnFor = (each: Mention): boolean =>
    each.role === 'head' && isAccessoryOf(each.type, type) && isAddOn(each.type, text);
  if (mentions.some(isAddOnFor)) return [];
  const inTitle = mentions.filter((mention) => areInOneLineage(mention.type, type));
  if (inTitle.length > 0 && inTitle.every(({ role }) => role === 'host' || role === 'modifier')) return [];
  // `agreementWith` will multiply this weight too, so it is divided by that factor first.
  const weight = CATEGORY_WEIGHTS[isSpecific(type) ? 'specific' : 'coarse'] / AGREEMENT_FACTORS.lineage;
  const tag = { start: -1, end: -1, meanings: { types: [] } };
  return [{ tag, type, kind: 'strong', role: 'head', weight }];
}
