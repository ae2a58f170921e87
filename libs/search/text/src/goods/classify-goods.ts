/** Decides the product type of goods, from their title and their category. */
import { uniq } from 'es-toolkit';
import { chooseTypes, type ChosenTypes } from '../tagging/choose-types';
import { findMentions, type Mention } from '../tagging/find-mentions';
import type { TaggedText } from '../tagging/tag-text';
import {
  areInOneDepartment,
  areInOneLineage,
  isAccessoryOf,
  type ProductType,
} from '../taxonomy/product-type';

/** A category whose type has more descendants than this is a department. It only tips the balance. */
const MAX_SPECIFIC_DESCENDANTS = 15;
/** A specific category outweighs one name in a list of keywords, but not the head noun of an English title. */
const CATEGORY_WEIGHTS = { specific: 1.2, coarse: 0.3 };
const AGREEMENT_FACTORS = { lineage: 2.5, department: 1.5 };

export interface Classification extends Omit<ChosenTypes, 'best'> {
  /** The mentions in the title. */
  mentions: Mention[];
  /** The mention that decided, unless the category did. */
  head?: Mention;
}

const categoryCache = new WeakMap<TaggedText, ProductType[]>();

/** A category may list several types, as "Chargers & Cables" does. */
function typesOfCategory(category: TaggedText): ProductType[] {
  let types = categoryCache.get(category);
  if (!types) {
    const heads = findMentions(category).filter(({ role }) => role === 'head');
    const isBestMeaning = ({ tag, weight }: Mention): boolean =>
      !heads.some((other) => other.tag === tag && other.weight > weight);
    const named = heads.filter(
      (head) => isBestMeaning(head) && (head.kind !== 'implying' || heads.length === 1),
    );
    types = uniq(named.map(({ type }) => type));
    categoryCache.set(category, types);
  }
  return types;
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
  const mentions = findMentions(title).filter((mention) => !isInBrand(mention));
  const leafTypes = typesOfCategory(categories.at(-1) ?? { ...title, names: [] });
  const nearestTypes = categories.map(typesOfCategory).findLast(({ length }) => length > 0) ?? [];

  // A category for cases shows that the phone in the title is only what the case is for.
  for (const mention of mentions) {
    const isHost = nearestTypes.length > 0 && nearestTypes.every((type) => isAccessoryOf(type, mention.type));
    if (isHost && mention.kind === 'implying') Object.assign(mention, { role: 'host', weight: 0 });
  }
  const { best, types, possibleTypes } = chooseTypes(
    [...leafTypes.flatMap((type) => mentionOfCategory(type, leafTypes.length, mentions)), ...mentions],
    (type) => agreementWith(nearestTypes, type),
  );
  return { types, possibleTypes, mentions, head: best && mentions.includes(best) ? best : undefined };
}

function agreementWith(categoryTypes: readonly ProductType[], type: ProductType): number {
  if (categoryTypes.some((other) => areInOneLineage(type, other))) return AGREEMENT_FACTORS.lineage;
  return categoryTypes.some((other) => areInOneDepartment(type, other)) ? AGREEMENT_FACTORS.department : 1;
}

/** Lets the category compete with the title's mentions. */
function mentionOfCategory(type: ProductType, typeCount: number, mentions: readonly Mention[]): Mention[] {
  // Accessories are often filed with what they are for, and the title then says so.
  const inTitle = mentions.filter((mention) => areInOneLineage(mention.type, type));
  if (inTitle.length > 0 && inTitle.every(({ role }) => role === 'host' || role === 'modifier')) return [];
  const isSpecific = typeCount === 1 && type.descendantCount <= MAX_SPECIFIC_DESCENDANTS;
  // Its agreement with itself is no evidence, so that factor is taken out again.
  const weight = CATEGORY_WEIGHTS[isSpecific ? 'specific' : 'coarse'] / AGREEMENT_FACTORS.lineage;
  const tag = { start: -1, end: -1, meanings: { types: [] } };
  return [{ tag, type, kind: typeCount === 1 ? 'strong' : 'weak', role: 'head', weight }];
}
