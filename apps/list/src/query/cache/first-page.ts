/** Decides whether new numbers can bring goods onto a full first page from further down. */
import type { SearchParam, SkuId } from '@huojia/contracts';
import { changesOrder } from '../../engine/applied-rules';
import type { NumberChange } from '../../engine/events/index-written.event';
import { SORT_FIELDS } from '../../engine/fields';
import { staticBoostOf } from '../../engine/indexed-goods';
import type { Hit, SearchCriteria } from '../../engine/search-engine';

export interface FirstPage {
  /** The products of all the hits that were fetched. Any of their variants may take another's place. */
  spuIds: number[];
  /** Absent if scores decide the order, since those are known only to the engine. */
  last?: { inStock: boolean; value: number; id: SkuId };
  /** The products that learning has promoted on a category page. */
  promotedSpuIds: number[];
}

/** @param hits have one more than the page shows, if there is one */
export function toFirstPage(
  { param, plan, rules, learned = [] }: SearchCriteria,
  hits: readonly Hit[],
): FirstPage | undefined {
  const lastHit = hits[param.pageSize];
  if (!lastHit || param.pageNo !== 1 || param.cursor !== undefined) return undefined;
  // A pin with a position makes the page depend on hits that were fetched separately.
  if (rules?.pins.length) return undefined;
  const [value = 0, id = 0] = lastHit.sortValues.slice(-2);
  const isScored = param.order.by === 'relevance' && (plan !== undefined || changesOrder(rules));
  return {
    spuIds: hits.map(({ goods }) => goods.spuId),
    last: isScored ? undefined : { inStock: lastHit.goods.inStock, value, id },
    promotedSpuIds: isScored ? [] : learned.flatMap(({ spuIds }) => spuIds),
  };
}

/** For goods of a product that the page does not have. */
export function mayEnter(
  { last, promotedSpuIds }: FirstPage,
  { order, groupBy }: SearchParam,
  { before, after }: NumberChange,
): boolean {
  const { key } = SORT_FIELDS[order.by];
  const sign = order.direction === 'asc' ? 1 : -1;
  const value = after[key] as number;
  const hasAdvanced = value !== before[key] && sign * (value - (before[key] as number)) < 0;
  const isAheadOfLast = last !== undefined && (sign * (value - last.value) || after.id - last.id) < 0;
  // A product is sorted by a variant in stock, if it has one.
  if (order.by !== 'relevance')
    return (groupBy !== undefined && before.inStock !== after.inStock) || (hasAdvanced && isAheadOfLast);

  const hasRisen =
    hasAdvanced || (after.inStock && !before.inStock) || staticBoostOf(after) > staticBoostOf(before);
  if (!hasRisen || !last || promotedSpuIds.includes(after.spuId)) return hasRisen;
  return after.inStock === last.inStock ? isAheadOfLast : after.inStock;
}
