import type { Facets, SearchParam } from '@huojia/contracts';
import {
  MAX_ATTRIBUTE_VALUES,
  MAX_BRANDS,
  MAX_CATEGORIES,
  nextCategoryLevel,
  toFacets,
  type AttributeTerm,
  type BrandTerm,
  type CategoryTerm,
  type Counted,
  type FacetKey,
  type FacetTerm,
} from '../facets';
import type { IndexedGoods } from '../indexed-goods';
import { categoryOf } from '../selections';
import { commonest, TermCounts } from './term-counts';

export class FacetCounter {
  private readonly level?: number;
  private readonly categories: TermCounts<CategoryTerm>;
  private readonly brands: TermCounts<BrandTerm>;
  private readonly attributes = new Map<number, TermCounts<AttributeTerm>>();
  private readonly prices: { min?: number; max?: number } = {};

  constructor(private readonly param: SearchParam) {
    this.level = nextCategoryLevel(param);
    this.categories = new TermCounts(param.groupBy !== undefined);
    this.brands = new TermCounts(param.groupBy !== undefined);
  }

  /** @param missed the facet of the one selection that the goods do not meet, where alone they then count */
  add(goods: IndexedGoods, missed?: FacetKey): void {
    const { spuId, tmId, priceCents } = goods;
    if (this.level && (missed ?? 'category') === 'category') {
      const term = categoryOf(goods, this.level);
      this.categories.add(term[0], spuId, () => term);
    }
    if (tmId !== null && (missed ?? 'brand') === 'brand')
      this.brands.add(tmId, spuId, () => [tmId, goods.tmName ?? '', goods.tmLogoUrl]);
    if ((missed ?? 'price') === 'price') {
      this.prices.min = Math.min(priceCents, this.prices.min ?? priceCents);
      this.prices.max = Math.max(priceCents, this.prices.max ?? priceCents);
    }
    for (const { attrId, attrName, attrValue } of goods.attrs) {
      if ((missed ?? attrId) === attrId)
        this.valuesOf(attrId).add(attrValue, spuId, () => [attrId, attrName, attrValue]);
    }
  }

  /** @param wholeShop the counts of all goods on sale, for the labels of selected values that nothing here has */
  facets(wholeShop: () => FacetCounter): Facets {
    const { param } = this;
    let shop: FacetCounter | undefined;
    /** A selected value is always listed, even one that is too rare for its facet's limit. */
    const listed = <Term extends FacetTerm>(
      pick: (counter: FacetCounter) => TermCounts<Term>,
      limit: number,
      selected: [key: string | number, clientsTerm: Term][],
    ): Counted<Term>[] => {
      const common = commonest(pick(this).all(), limit);
      const chosen = selected.map(
        ([key, term]) =>
          pick(this).get(key) ?? { term: pick((shop ??= wholeShop())).get(key)?.term ?? term, count: 0 },
      );
      return [...new Set([...common, ...chosen])];
    };
    const unselected = [...this.attributes].flatMap(([attrId, values]) =>
      param.attributes.some(({ id }) => id === attrId) ? [] : values.all(),
    );
    const counts = {
      categories: listed(
        ({ categories }) => categories,
        MAX_CATEGORIES,
        (param.subcategoryIds ?? []).map((id) => [id, [id, '']]),
      ),
      brands: listed(
        ({ brands }) => brands,
        MAX_BRANDS,
        param.brands.map(({ id, label }) => [id, [id, label, null]]),
      ),
      attributes: [
        ...commonest(unselected, MAX_ATTRIBUTE_VALUES),
        ...param.attributes.flatMap(({ id, label, values }) =>
          listed(
            (counter) => counter.valuesOf(id),
            MAX_ATTRIBUTE_VALUES,
            values.map((value) => [value, [id, label, value]]),
          ),
        ),
      ],
    };
    return toFacets(counts, this.prices, param);
  }

  private valuesOf(attrId: number): TermCounts<AttributeTerm> {
    let values = this.attributes.get(attrId);
    if (!values) this.attributes.set(attrId, (values = new TermCounts(this.param.groupBy !== undefined)));
    return values;
  }
}
