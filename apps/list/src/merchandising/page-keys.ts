/** Keys for the pages that rules and facet settings belong to. */
import type { RuleCondition } from '@huojia/contracts';

type Categories = Pick<RuleCondition, 'category1Id' | 'category2Id' | 'category3Id'>;

/** A client may send a category's parents with it, so only the deepest counts. With no category the key is empty. */
export function categoryKeyOf({ category1Id, category2Id, category3Id }: Categories): string {
  if (category3Id) return `category3 ${category3Id}`;
  if (category2Id) return `category2 ${category2Id}`;
  return category1Id ? `category1 ${category1Id}` : '';
}

export const collectionKeyOf = (collectionId: number): string => `collection ${collectionId}`;

export const pageKeyOf = (condition: RuleCondition): string =>
  condition.collectionId ? collectionKeyOf(condition.collectionId) : categoryKeyOf(condition);
