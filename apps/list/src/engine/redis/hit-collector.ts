import type { SearchParam, SortKey } from '@huojia/contracts';
import { TopK } from '@huojia/search/redis-index';
import { SORT_FIELDS } from '../fields';
import type { Hit, SortValues } from '../search-engine';
import type { GoodsFields } from './to-document';

/** Returns a function that reads the value which an order sorts by. */
export function sortValueReader(by: SortKey): (document: GoodsFields) => number {
  const { key } = SORT_FIELDS[by];
  // The creation time is also stored as a number, so that it is not parsed for every hit.
  if (key === 'createTime') return ({ createTime }) => createTime;
  // A field that a release has added is not in the old index until the rebuild ends. Goods without it sort as 0.
  return ({ goods }) => (goods[key] as number | undefined) ?? 0;
}

/** A product's first variant in the order, and its first that is in stock. */
interface Variants {
  first: Hit;
  inStock?: Hit;
}

/** Collects the top hits of a sort order, either of all goods or one for each product. */
export class HitCollector {
  private readonly top: TopK<Hit>;
  private readonly products = new Map<number, Variants>();

  /** @param directions for each of a hit's sort values, 1 for ascending and -1 for descending */
  constructor(
    private readonly directions: readonly number[],
    limit: number,
    private readonly grouping: { groupBy?: SearchParam['groupBy']; by: SortKey },
    private readonly after?: SortValues,
  ) {
    this.top = new TopK(limit, (one, other) => this.compare(one.sortValues, other.sortValues));
  }

  get productCount(): number {
    return this.products.size;
  }

  collect(hit: Hit): void {
    if (this.grouping.groupBy) this.collectVariant(hit);
    else if (!this.after || this.compare(hit.sortValues, this.after) > 0) this.top.offer(hit);
  }

  finish(): Hit[] {
    for (const { first, inStock = first } of this.products.values()) {
      // In relevance order, a product keeps the rank of its best or pinned variant. In other orders it is ranked by
      // the variant that is shown.
      const { sortValues } = this.grouping.by === 'relevance' ? first : inStock;
      this.top.offer({ goods: inStock.goods, sortValues });
    }
    return this.top.sorted();
  }

  private collectVariant(hit: Hit): void {
    const { spuId, inStock } = hit.goods;
    const known = this.products.get(spuId);
    if (!known) {
      this.products.set(spuId, { first: hit, inStock: inStock ? hit : undefined });
      return;
    }
    if (this.compare(hit.sortValues, known.first.sortValues) < 0) known.first = hit;
    if (inStock && (!known.inStock || this.compare(hit.sortValues, known.inStock.sortValues) < 0))
      known.inStock = hit;
  }

  private compare(one: SortValues, other: SortValues): number {
    for (let index = 0; index < one.length; index++) {
      const difference = (one[index] ?? 0) - (other[index] ?? 0);
      if (difference !== 0) return difference * (this.directions[index] ?? 1);
    }
    return 0;
  }
}
