import type { SearchParam, SortKey } from '@huojia/model';
import { Top } from '@huojia/redis-index';
import type { IndexedGoods } from '../indexed-goods';
import type { Position } from '../search-engine';
import type { OnSale } from './to-document';

export interface Hit {
  goods: IndexedGoods;
  position: Position;
}

export const SORT_VALUES: Record<SortKey, (document: OnSale) => number> = {
  relevance: ({ goods }) => goods.hotScore,
  price: ({ goods }) => goods.priceCents,
  newest: ({ createTime }) => createTime,
  hotScore: ({ goods }) => goods.hotScore,
  sales: ({ goods }) => goods.saleCount,
  reviews: ({ goods }) => goods.commentCount,
};

/** The first hits of an order: of all goods, or of each product's first. */
export class Ranking {
  private readonly top: Top<Hit>;
  private readonly firstOfProduct = new Map<number, Hit>();

  /** @param directions for each number of a position, 1 if it rises and -1 if it falls */
  constructor(
    private readonly directions: readonly number[],
    limit: number,
    private readonly groupBy?: SearchParam['groupBy'],
    private readonly after?: Position,
  ) {
    this.top = new Top(limit, (one, other) => this.compare(one.position, other.position));
  }

  get productCount(): number {
    return this.firstOfProduct.size;
  }

  offer(hit: Hit): void {
    if (this.groupBy) {
      const first = this.firstOfProduct.get(hit.goods.spuId);
      if (!first || this.compare(hit.position, first.position) < 0)
        this.firstOfProduct.set(hit.goods.spuId, hit);
    } else if (!this.after || this.compare(hit.position, this.after) > 0) this.top.offer(hit);
  }

  finish(): Hit[] {
    for (const hit of this.firstOfProduct.values()) this.top.offer(hit);
    return this.top.sorted();
  }

  private compare(one: Position, other: Position): number {
    for (let at = 0; at < one.length; at++) {
      const difference = (one[at] ?? 0) - (other[at] ?? 0);
      if (difference !== 0) return difference * (this.directions[at] ?? 1);
    }
    return 0;
  }
}
