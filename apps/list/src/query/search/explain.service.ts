import {
  Rejection,
  type Goods,
  type HitExplanation,
  type SearchExplanation,
  type SearchParam,
} from '@huojia/contracts';
import { normalisedKey, understandGoods } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { searchableTextOf, staticBoostOf } from '../../engine/indexed-goods';
import { SearchEngine, type SearchCriteria } from '../../engine/search-engine';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import type { Blend } from '../semantic/blend';
import { SearchService } from './search.service';

/** Runs the same search that a shopper would, and then asks the engine how each hit got its score. */
@Injectable()
export class ExplainService {
  constructor(
    private readonly searches: SearchService,
    private readonly engine: SearchEngine,
    private readonly merchandising: MerchandisingCache,
  ) {}

  async explain(param: SearchParam): Promise<SearchExplanation | Rejection> {
    if (param.keyword === undefined) return new Rejection('keyword: is required');
    // The console edits the rule that this returns, so returning a stale rule would undo the last edit.
    await this.merchandising.reload();
    const searched = await this.searches.searchDirectly(param);
    if (searched instanceof Rejection) return searched;

    const { query, rule, criteria, backfill, corrections, meaning } = searched.outcome;
    const { match, total, goodsList, relatedList, interpretation, droppedWords } = searched.result;
    const hits = await Promise.all([
      this.explainHits(goodsList, criteria, match, meaning?.blend),
      backfill ? this.explainHits(relatedList, backfill.criteria, 'related', meaning?.blend) : [],
    ]);
    return {
      parts: (query?.parts ?? []).map(({ expansions: [written, ...others] }) => ({
        text: written?.text ?? '',
        alsoAs: others.map(({ kind: as, text }) => ({ as, text })),
      })),
      stopWords: query?.stopWords.map(normalisedKey) ?? [],
      nearMisses: corrections.map(({ kind: as, typed, text }) => ({ as, typed, text })),
      interpretation,
      builtInNames: query?.understanding.names.map((name) => query.text.originalOf(name)) ?? [],
      droppedWords,
      rule: rule ?? null,
      match,
      total,
      hits: hits.flat(),
    };
  }

  private async explainHits(
    goods: readonly Goods[],
    criteria: SearchCriteria,
    tier: HitExplanation['tier'],
    blend?: Blend,
  ): Promise<HitExplanation[]> {
    const { plan, rule } = criteria;
    const explained = await this.engine.explain(
      criteria,
      goods.map(({ id }) => id),
    );
    const { dictionary } = this.merchandising.current().lexicon;
    return goods.map((each) => {
      const { score = 0, terms = [], demotedBy = [] } = explained.find(({ id }) => id === each.id) ?? {};
      const demotions = plan?.demotions.filter((_, index) => demotedBy.includes(index)) ?? [];
      const boosts = rule?.boost.filter(({ skuId }) => skuId === each.id) ?? [];
      const factors = [
        { reason: 'popularity and stock', factor: staticBoostOf(each) },
        ...demotions.map(({ reason, factor }) => ({ reason, factor })),
        ...boosts.map(({ factor }) => ({ reason: 'boosted by the rule', factor })),
      ];
      const pinned = rule?.pin.includes(each.id) ?? false;
      const meaning = (tier === 'related' && blend?.scores.get(each.id)) || null;
      const { types } = understandGoods(searchableTextOf(each), dictionary);
      return {
        id: each.id,
        spuId: each.spuId,
        titleHtml: each.titleHtml,
        productTypes: types.map(({ id, chineseLabel }) => ({ id, label: chineseLabel })),
        isTypeCorrected: types.some(({ id }) => id === dictionary.productTypeOf(each.spuId)),
        tier,
        pinned,
        score: score + (meaning?.score ?? 0),
        terms,
        factors,
        meaning,
      };
    });
  }
}
