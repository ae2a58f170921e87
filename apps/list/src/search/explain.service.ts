import {
  Rejection,
  type Goods,
  type HitExplanation,
  type SearchExplanation,
  type SearchParam,
} from '@huojia/contracts';
import { normalisedKey } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { LiveControls } from '../controls/live-controls';
import { standingOf } from '../engine/indexed-goods';
import { SearchEngine, type Matching } from '../engine/search-engine';
import { SearchService } from './search.service';

/** Runs the shopper's own search, and then asks the engine how each hit came by its score. */
@Injectable()
export class ExplainService {
  constructor(
    private readonly searches: SearchService,
    private readonly engine: SearchEngine,
    private readonly controls: LiveControls,
  ) {}

  async explain(param: SearchParam): Promise<SearchExplanation | Rejection> {
    if (param.keyword === undefined) return new Rejection('keyword: is required');
    // The console edits the rule that this shows, so an old one would undo the last edit.
    await this.controls.catchUp();
    const findings = await this.searches.find(param);
    if (findings instanceof Rejection) return findings;

    const { query, rule, matching, filling, nearMisses } = findings;
    const { match, total, goodsList, relatedList } = this.searches.toAnswer(param, findings);
    const hits = await Promise.all([
      this.explainHits(goodsList, matching, match),
      filling ? this.explainHits(relatedList, filling.matching, 'related') : [],
    ]);
    return {
      parts: (query?.parts ?? []).map(({ expansions: [written, ...others] }) => ({
        text: written?.text ?? '',
        alsoAs: others.map(({ kind: as, text }) => ({ as, text })),
      })),
      stopWords: query?.stopWords.map(normalisedKey) ?? [],
      nearMisses: nearMisses.map(({ kind: as, typed, text }) => ({ as, typed, text })),
      rule: rule ?? null,
      match,
      total,
      hits: hits.flat(),
    };
  }

  private async explainHits(
    goods: readonly Goods[],
    matching: Matching,
    tier: HitExplanation['tier'],
  ): Promise<HitExplanation[]> {
    const { plan, rule } = matching;
    const explained = await this.engine.explain(
      matching,
      goods.map(({ id }) => id),
    );
    return goods.map((each) => {
      const { score = 0, terms = [], demotedBy = [] } = explained.find(({ id }) => id === each.id) ?? {};
      const demotions = plan?.demotions.filter((_, place) => demotedBy.includes(place)) ?? [];
      const boosts = rule?.boost.filter(({ skuId }) => skuId === each.id) ?? [];
      const factors = [
        { reason: 'popularity and stock', factor: standingOf(each) },
        ...demotions.map(({ reason, factor }) => ({ reason, factor })),
        ...boosts.map(({ factor }) => ({ reason: 'boosted by the rule', factor })),
      ];
      const pinned = rule?.pin.includes(each.id) ?? false;
      return { id: each.id, titleHtml: each.titleHtml, tier, pinned, score, terms, factors };
    });
  }
}
