import type { SearchParam, SkuId } from '@huojia/contracts';
import { hash } from 'node:crypto';
import { topicOf, type Topic } from './topic';

export const PAGE_ID_BYTES = 5;
/** Only InstantSearch can ask for longer pages, of which the rest is not stored. */
const MAX_HITS = 100;

/** What a search showed. All the searches that showed the same share one page, so it is stored once. */
export interface ResultPage {
  id: number;
  topic: Topic;
  /** Absent on a category page. */
  query?: string;
  /** The position of its first goods, counted from 0. */
  offset: number;
  /** Whether it is in relevance order, at a known offset. Only such pages are learned from. */
  isRanked: boolean;
  skuIds: SkuId[];
  spuIds: number[];
}

export function toResultPage(
  param: SearchParam,
  offset: number,
  goods: readonly { id: SkuId; spuId: number }[],
): ResultPage | undefined {
  const topic = topicOf(param);
  if (topic === undefined) return undefined;
  const content = {
    topic,
    query: param.keyword,
    // A cursor does not say how far in it is, so its page counts as the second.
    offset: param.cursor === undefined ? offset : param.pageSize,
    isRanked: param.order.by === 'relevance' && param.cursor === undefined,
    skuIds: goods.slice(0, MAX_HITS).map(({ id }) => id),
    spuIds: goods.slice(0, MAX_HITS).map(({ spuId }) => spuId),
  };
  return { id: hash('sha256', JSON.stringify(content), 'buffer').readUIntBE(0, PAGE_ID_BYTES), ...content };
}
