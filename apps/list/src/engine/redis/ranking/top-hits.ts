import type { Order, SearchParam } from '@huojia/contracts';
import { TopK } from '@huojia/search/redis-index';
import { SORT_FIELDS } from '../../fields';
import type { Hit, SortValues } from '../../search-engine';
import type { Matches } from '../matching/matches';

export interface Sorting {
  order: Order;
  /** In relevance order, what ranks each match before the order's field does. */
  ranks?: Float64Array;
  groupBy?: SearchParam['groupBy'];
  after?: SortValues;
}

/** Returns the first hits of a sort order, either of all goods or one for each product. */
export function topHits(
  matches: Matches,
  { order, ranks, groupBy, after }: Sorting,
  skip: number,
  take: number,
): Hit[] {
  if (take === 0 || matches.length === 0) return [];
  const values = matches.numbers(SORT_FIELDS[order.by].key);
  const ids = matches.numbers('id');
  const sign = order.direction === 'asc' ? 1 : -1;
  const compareWith = (index: number, rank: number, value: number, id: number): number =>
    (ranks ? rank - (ranks[index] as number) : 0) ||
    sign * ((values[index] as number) - value) ||
    (ids[index] as number) - id;
  const compare = (one: number, other: number): number =>
    compareWith(one, ranks ? (ranks[other] as number) : 0, values[other] as number, ids[other] as number);
  const toHit = (ranked: number, shown = ranked): Hit => ({
    goods: matches.goodsAt(shown),
    sortValues: [
      ...(ranks ? [ranks[ranked] as number] : []),
      values[ranked] as number,
      ids[ranked] as number,
    ],
  });

  if (groupBy) {
    const { first, shown } = chooseVariants(matches, compare);
    // In relevance order, a product keeps the rank of its best or pinned variant. In other orders it is ranked by
    // the variant that is shown.
    const ranked = ranks ? first : shown;
    const top = new TopK<number>(skip + take, (one, other) =>
      compare(ranked[one] as number, ranked[other] as number),
    );
    for (let product = 0; product < ranked.length; product++) top.offer(product);
    return top
      .sorted()
      .slice(skip)
      .map((product) => toHit(ranked[product] as number, shown[product]));
  }
  const [rank = 0, value = 0, id = 0] = ranks ? (after ?? []) : [0, ...(after ?? [])];
  const top = new TopK<number>(skip + take, compare);
  for (let index = 0; index < matches.length; index++)
    if (!after || compareWith(index, rank, value, id) > 0) top.offer(index);
  return top
    .sorted()
    .slice(skip)
    .map((index) => toHit(index));
}

/** Returns each product's first variant in the order, and the one that is shown: its first that is in stock, if any is. */
function chooseVariants(
  matches: Matches,
  compare: (one: number, other: number) => number,
): Record<'first' | 'shown', Uint32Array> {
  const { order, starts, count } = matches.byProduct();
  const inStock = matches.numbers('inStock');
  const first = new Uint32Array(count);
  const shown = new Uint32Array(count);
  for (let product = 0; product < count; product++) {
    let best = order[starts[product] as number] as number;
    let bestShown = best;
    for (let at = (starts[product] as number) + 1; at < (starts[product + 1] as number); at++) {
      const index = order[at] as number;
      if (compare(index, best) < 0) best = index;
      if (((inStock[bestShown] as number) - (inStock[index] as number) || compare(index, bestShown)) < 0)
        bestShown = index;
    }
    first[product] = best;
    shown[product] = bestShown;
  }
  return { first, shown };
}
