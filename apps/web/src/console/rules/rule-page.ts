/** The page that a rule is for: a category, a collection, or any page. One select offers them all, by these keys. */
import type { RuleCondition } from '@huojia/contracts';
import { fromCategoryKey, toCategoryKey } from '../categories/category-key';

export const ANY_PAGE = 'any';

export function toPageKey(condition: RuleCondition): string {
  return condition.collectionId
    ? `collection-${condition.collectionId}`
    : toCategoryKey(condition) || ANY_PAGE;
}

export function fromPageKey(key: string): RuleCondition {
  const [, collectionId] = /^collection-(\d{1,15})$/.exec(key) ?? [];
  return collectionId ? { collectionId: Number(collectionId) } : fromCategoryKey(key);
}
