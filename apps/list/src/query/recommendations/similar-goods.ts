import { SearchParam } from '@huojia/contracts';
import { buildSimilarPlans } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import { onlyHiding } from '../../engine/applied-rules';
import { searchableTextOf, type IndexedGoods } from '../../engine/indexed-goods';
import { SearchEngine, type ScoredGoods, type SearchCriteria } from '../../engine/search-engine';
import { combineRules } from '../../merchandising/combine-rules';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import type { ResultDependencies } from '../cache/invalidates';
import { Blend, type BlendSettings } from '../semantic/blend';
import { SemanticIndex } from '../semantic/semantic-index';

/** A shopper is sent only to goods that can be bought, and to each product once. */
const IN_STOCK = SearchParam.parse({ groupBy: 'spu', inStock: true });
/** Meaning reorders this many of the goods that share the most with the SKU, and adds as many. */
const MIN_CANDIDATES = 30;
export const SIMILAR_BLEND: BlendSettings = {
  weight: 12,
  minSimilarity: 3.5,
  maxGap: Infinity,
  minShareOfBest: 0,
};

/** Finds goods like a SKU, by their product type, attributes and words and, if there is a model, by their meaning. */
@Injectable()
export class SimilarGoods {
  constructor(
    private readonly engine: SearchEngine,
    private readonly merchandising: MerchandisingCache,
    private readonly semantic: SemanticIndex,
  ) {}

  async find(
    source: IndexedGoods,
    size: number,
  ): Promise<{ goods: IndexedGoods[]; dependencies: ResultDependencies }> {
    const { lexicon, rules: index } = this.merchandising.current();
    // Goods that are hidden everywhere are not recommended either.
    const rules = onlyHiding(combineRules(index.find({}, undefined, Date.now()), {}));
    const plans = buildSimilarPlans(searchableTextOf(source), lexicon);
    const { current, version, isEnabled } = this.semantic;
    const similarities = current?.compareWithSku(source.id, source.spuId);
    const blend = similarities && new Blend(similarities, await similarities.findNearest(), SIMILAR_BLEND);
    const take = Math.max(size, blend ? MIN_CANDIDATES : 0);
    const findTop = (criteria: Omit<SearchCriteria, 'param'>): Promise<ScoredGoods[]> =>
      this.engine.findTopGoods({ param: IN_STOCK, rules, ...criteria }, take, [source]);
    const amongIds = blend?.offer(take, IN_STOCK) ?? [];

    const [byWords, byMeaning] = await Promise.all([
      findTop({ plan: plans.byWords }),
      amongIds.length > 0 ? findTop({ plan: plans.byMeaning, amongIds }) : [],
    ]);
    const ranked = (blend?.rank(byWords, byMeaning) ?? byWords).map(({ goods }) => goods);
    const goods = uniqBy(ranked, ({ spuId }) => spuId).slice(0, size);
    return {
      goods,
      dependencies: {
        param: IN_STOCK,
        shownIds: goods.map(({ id }) => id),
        priceRange: null,
        added: [],
        triedConditions: [plans.byWords.condition],
        countedConditions: [],
        // Nothing is counted, so the prices of other goods do not matter.
        fallbackIds: [],
        semantic: isEnabled ? { version, neighbourIds: amongIds } : undefined,
      },
    };
  }
}
