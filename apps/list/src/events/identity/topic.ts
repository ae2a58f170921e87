import type { SearchParam } from '@huojia/contracts';
import { LRUCache } from 'lru-cache';
import { normalisedDigest } from '../../merchandising/normalised-digest';
import { categoryKeyOf } from '../../merchandising/page-keys';

/** What a ranking is learned for: a query, by its `normalisedDigest`, or a category page, by its `categoryKeyOf`. */
export type Topic = string;

export const CATEGORY_TOPIC_PREFIX = 'category';

/** Every search needs its topic, cached ones too, and normalising a keyword would be much of their time. */
const digests = new LRUCache<string, Topic>({ max: 20_000, memoMethod: normalisedDigest });

/** A keyword is one topic whatever is selected beside it. A list with no keyword and no category has none. */
export function topicOf(
  param: Pick<SearchParam, 'keyword' | 'category1Id' | 'category2Id' | 'category3Id' | 'collection'>,
): Topic | undefined {
  if (param.keyword !== undefined) return digests.memo(param.keyword);
  return (param.collection === undefined && categoryKeyOf(param)) || undefined;
}
