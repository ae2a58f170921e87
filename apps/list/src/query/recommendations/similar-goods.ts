import { buildSimilarPlans } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import { searchableTextOf, type IndexedGoods } from '../../engine/indexed-goods';
import { SearchEngine, type ScoredGoods, type SearchCriteria } from '../../engine/search-engine';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { Blend, type BlendSettings } from '../semantic/blend';
import { SemanticIndex } from '../semantic/semantic-index';
import { dependenciesOf, hidingRulesOf, IN_STOCK, type Recommended } from './recommendable';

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

  /** @param except other goods whose products must not be offered */
  async find(source: IndexedGoods, size: number, except: readonly IndexedGoods[] = []): Promise<Recommended> {
    const { lexicon, rules: index } = this.merchandising.current();
    const rules = hidingRulesOf(index);
    const plans = buildSimilarPlans(searchableTextOf(source), lexicon);
    const { current, version, isEnabled } = this.semantic;
    const similarities = current?.compareWithSku(source.id, source.spuId);
    const blend = similarities && new Blend(similarities, await similarities.findNearest(), SIMILAR_BLEND);
    const take = Math.max(size, blend ? MIN_CANDIDATES : 0);
    const findTop = (criteria: Omit<SearchCriteria, 'param'>): Promise<ScoredGoods[]> =>
      this.engine.findTopGoods({ param: IN_STOCK, rules, ...criteria }, take, [source, ...except]);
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
        ...dependenciesOf(goods, plans.byWords.condition),
        semantic: isEnabled ? { version, neighbourIds: amongIds } : undefined,
      },
    };
  }
}
