/** Reads the product types in the name of a shop's category. */
import { uniq } from 'es-toolkit';
import { findMentions } from '../tagging/find-mentions';
import type { Mention } from '../tagging/mention';
import type { TaggedText } from '../tagging/tag-text';
import type { ProductType } from '../taxonomy/product-type';

/** A category whose type has more descendants than this is a department. It only tips the balance. */
const MAX_SPECIFIC_DESCENDANTS = 15;

const categoryCache = new WeakMap<TaggedText, ProductType[]>();

/** A category may list several types, as "Chargers & Cables" does. */
export function typesOfCategory(category: TaggedText): ProductType[] {
  let types = categoryCache.get(category);
  if (!types) {
    const heads = findMentions(category).filter(({ role }) => role === 'head');
    const isBestMeaning = ({ tag, weight }: Mention): boolean =>
      !heads.some((other) => other.tag === tag && other.weight > weight);
    const named = heads.filter(
      (head) => isBestMeaning(head) && (head.kind !== 'implying' || heads.length === 1),
    );
    // In "Cases & Clips" the weak name adds nothing. In 牛奶乳品, the broader name covers the narrower one.
    const strongest = named.some(({ kind }) => kind === 'strong')
      ? named.filter(({ kind }) => kind !== 'weak')
      : named;
    const all = uniq(strongest.map(({ type }) => type));
    types = all.filter((type) => !all.some((other) => other !== type && type.lineage.has(other)));
    categoryCache.set(category, types);
  }
  return types;
}

/** Whether a category is that of one kind of product, as "Running Shoes" is, and not a department. */
export function isSpecificCategory(category: TaggedText): boolean {
  const types = typesOfCategory(category);
  return types.length === 1 && types.every(isSpecific);
}

export function isSpecific({ descendantCount }: ProductType): boolean {
  return descendantCount <= MAX_SPECIFIC_DESCENDANTS;
}
