import type { Facets, SearchParam } from '@huojia/contracts';
import { once } from 'es-toolkit';
import {
  MAX_BRANDS,
  MAX_CATEGORIES,
  nextCategoryLevel,
  toFacets,
  type BrandTerm,
  type CategoryTerm,
  type Counted,
  type FacetKey,
  type FacetTerm,
} from '../facets';
import { categoryOf } from '../goods-filters';
import type { IndexedGoods } from '../indexed-goods';
import { AttributeCounter } from './attribute-counter';
import { mostFrequent, TermCounts } from './term-counts';

/** Counts the category, brand, attribute and price facets of one search. Each facet ignores its own selection. */
export class FacetCounter {
  private readonly level?: number;
  private readonly categories: TermCounts<CategoryTerm>;
  private readonly brands: TermCounts<BrandTerm>;
  private readonly attributes: AttributeCounter;
  private readonly prices: { min?: number; max?: number } = {};

  constructor(private readonly param: SearchParam) {
    this.level = nextCategoryLevel(param);
    this.categories = new TermCounts(param.groupBy !== undefined);
    this.brands = new TermCounts(param.groupBy !== undefined);
    this.attributes = new AttributeCounter(param);
  }

  /** @param failedFacet the facet of the one selection that the goods fail. They then count in that facet only. */
  add(goods: IndexedGoods, failedFacet?: FacetKey): void {
    const { spuId, tmId, priceCents } = goods;
    if (this.level && (failedFacet ?? 'category') === 'category') {
      const term = categoryOf(goods, this.level);
      this.categories.add(term[0], spuId, () => term);
    }
    if (tmId !== null && (failedFacet ?? 'brand') === 'brand')
      this.brands.add(tmId, spuId, () => [tmId, goods.tmName ?? '', goods.tmLogoUrl]);
    if ((failedFacet ?? 'price') === 'price') {
      this.prices.min = Math.min(priceCents, this.prices.min ?? priceCents);
      this.prices.max = Math.max(priceCents, this.prices.max ?? priceCents);
    }
    this.attributes.add(goods, failedFacet);
  }

  /** @param countWholeShop counts all goods on sale, to find the label of a selected value that no match has */
  toFacets(countWholeShop: () => FacetCounter): Facets {
    const { param } = this;
    const wholeShop = once(countWholeShop);
    /** A selected value is always listed, even one that is too rare for its facet's limit. */
    const listValues = <Term extends FacetTerm>(
      pick: (counter: FacetCounter) => TermCounts<Term>,
      limit: number,
      selected: [key: string | number, fallbackTerm: Term][],
    ): Counted<Term>[] => {
      const common = mostFrequent(pick(this).all(), limit);
      const chosen = selected.map(
        ([key, term]) => pick(this).get(key) ?? { term: pick(wholeShop()).get(key)?.term ?? term, count: 0 },
      );
      return [...new Set([...common, ...chosen])];
    };
    const counts = {
      categories: listValues(
        ({ categories }) => categories,
        MAX_CATEGORIES,
        (param.subcategoryIds ?? []).map((id) => [id, [id, '']]),
      ),
      brands: listValues(
        ({ brands }) => brands,
        MAX_BRANDS,
        param.brands.map(({ id, label }) => [id, [id, label, null]]),
      ),
      attributes: this.attributes.toCounts(() => wholeShop().attributes),
    };
    return toFacets(counts, this.prices, param);
  }
}
