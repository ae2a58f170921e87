/** The conditions that a query's price, exclusions and product type put on every tier of a search. */
import { allOf, anyOf, hasConcept, phrasesOf, type Condition } from '../clauses/condition';
import type { ParsedQuery } from '../query/parsed-query';
import { concept } from '../taxonomy/concepts';
import { ACCESSORY } from '../taxonomy/product-type';
import { isTypeAlsoBrand } from '../understanding/understanding';

export const IS_ACCESSORY = hasConcept(concept.type({ id: ACCESSORY }));

/**
 * What narrows the goods beyond the query's words. Relevance order needs neither, since it ranks the product first. In
 * any other order the cheapest or the newest accessory would lead.
 */
export type Narrowing = 'productType' | 'noAccessories';

/** Chooses the narrowing for an order other than relevance. A model name, such as p70, is taken to mean the product. */
export function narrowingFor({ understanding, words }: ParsedQuery): Narrowing | undefined {
  const { wanted, phrases } = understanding;
  const measured = phrases.filter(({ kind }) => kind === 'attribute').length;
  const hasModel = words.filter((word) => word.some(({ kind }) => kind === 'digits')).length > measured;
  if (wanted && !(isTypeAlsoBrand(understanding) && hasModel)) return 'productType';
  return hasModel && !understanding.isLiteral ? 'noAccessories' : undefined;
}

export function filtersOf(
  { understanding, text }: ParsedQuery,
  narrowing: Narrowing | undefined,
  alsoAccepted: readonly Condition[] = [],
): Condition[] {
  const { prices, exclusions, wanted, unwanted } = understanding;
  const filters = exclusions.map(({ filter }) => filter);
  if (unwanted) filters.push({ not: unwanted });
  for (const { start, end, min, max } of prices) {
    // A title may itself say 500元以下, or 100-400 for a lens, and must be found by those words. Of `<500` only the
    // number is left as a token, which says too little.
    const asTyped = end - start > 1 ? [phrasesOf(text.slice({ start, end }))] : [];
    filters.push(anyOf([{ price: { min, max } }, ...asTyped]));
  }
  if (narrowing === 'noAccessories') filters.push({ not: IS_ACCESSORY });
  if (narrowing === 'productType' && wanted) {
    // While an index of an older schema is in service, no goods have a type, and the name alone must do.
    const isUnclassified = allOf([phrasesOf(text.slice(wanted)), { not: hasConcept(concept.classified) }]);
    filters.push(anyOf([wanted.condition, isUnclassified, ...alsoAccepted]));
  }
  return filters;
}
