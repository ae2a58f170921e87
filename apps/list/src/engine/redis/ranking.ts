import type { SearchParam, SortKey } from '@huojia/contracts';
import { TopK } from '@huojia/search/redis-index';
import type { Hit, Position } from '../search-engine';
import type { OnSale } from './to-document';

export const SORT_VALUES: Record<SortKey, (document: OnSale) => number> = {
  relevance: ({ goods }) => goods.hotScore,
  price: ({ goods }) => goods.priceCents,
  newest: ({ createTime }) => createTime,
  hotScore: ({ goods }) => goods.hotScore,
  sales: ({ goods }) => goods.saleCount,
  reviews: ({ goods }) => goods.commentCount,
};

/** A product's first variant in the order, and its first that is in stock. */
interface Variants {
  first: Hit;
  inStock?: Hit;
}

/** The first hits of an order: of all goods, or one for each product. */
export class Ranking {
  private readonly top: TopK<Hit>;
  private readonly products = new Map<number, Variants>();

  /** @param directions for each number of a position, 1 if it rises and -1 if it falls */
  constructor(
    private readonly directions: readonly number[],
    limit: number,
    private readonly grouping: { groupBy?: SearchParam['groupBy']; by: SortKey },
    private readonly after?: Position,
  ) {
    this.top = new TopK(limit, (one, other) => this.compare(one.position, other.position));
  }

  get productCount(): number {
    return this.products.size;
  }

  offer(hit: Hit): void {
    if (this.grouping.groupBy) this.offerVariant(hit);
    else if (!this.after || this.compare(hit.position, this.after) > 0) this.top.offer(hit);
  }

  finish(): Hit[] {
    for (const { first, inStock = first } of this.products.values()) {
      // By relevance a product keeps the place that its best variant or a pin has earned. Other orders go by the card.
      const { position } = this.grouping.by === 'relevance' ? first : inStock;
      this.top.offer({ goods: inStock.goods, position });
    }
    return this.top.sorted();
  }

  private offerVariant(hit: Hit): void {
    const { spuId, inStock } = hit.goods;
    const known = this.products.get(spuId);
    if (!known) {
      this.products.set(spuId, { first: hit, inStock: inStock ? hit : undefined });
      return;
    }
    if (this.compare(hit.position, known.first.position) < 0) known.first = hit;
    if (inStock && (!known.inStock || this.compare(hit.position, known.inStock.position) < 0))
      known.inStock = hit;
  }

  private compare(one: Position, other: Position): number {
    for (let at = 0; at < one.length; at++) {
      const difference = (one[at] ?? 0) - (other[at] ?? 0);
      if (difference !== 0) return difference * (this.directions[at] ?? 1);
    }
    return 0;
  }
}
