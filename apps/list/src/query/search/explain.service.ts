import {
  actionsOf,
  Rejection,
  type Goods,
  type HitExplanation,
  type LearnedEvidence,
  type Rule,
  type SearchExplanation,
  type SearchParam,
} from '@huojia/contracts';
import { normalisedKey, understandGoods } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { BURIED_FACTOR, matcherOf, pinFinder } from '../../engine/applied-rules';
import { popularityFactorOf, searchableTextOf, SOLD_OUT_FACTOR } from '../../engine/indexed-goods';
import { learnedFactorReader } from '../../engine/learned-boosts';
import { SearchEngine, type SearchCriteria } from '../../engine/search-engine';
import { LearnedRankings } from '../../learning/rankings/learned-rankings';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { conditionKeyOf } from '../../merchandising/rule-index';
import type { Blend } from '../semantic/blend';
import { SearchService } from './search.service';

interface HitContext {
  rules: readonly Rule[];
  blend?: Blend;
  /** By the product's id. */
  evidence?: ReadonlyMap<number, LearnedEvidence>;
}

/** Runs the same search that a shopper would, and then asks the engine how each hit got its score. */
@Injectable()
export class ExplainService {
  constructor(
    private readonly searches: SearchService,
    private readonly engine: SearchEngine,
    private readonly merchandising: MerchandisingCache,
    private readonly rankings: LearnedRankings,
  ) {}

  async explain(request: SearchParam, time = Date.now()): Promise<SearchExplanation | Rejection> {
    // The console edits the rule that this returns, so returning a stale rule would undo the last edit.
    await Promise.all([this.merchandising.reload(), this.rankings.reload()]);
    const param = this.searches.resolve(request, time);
    if (param instanceof Rejection) return param;
    const ranking = this.rankings.find(param);
    const searched = await this.searches.searchDirectly(param, { time, ranking });
    if (searched instanceof Rejection) return searched;

    const { query, rules, criteria, backfill, corrections, meaning } = searched.outcome;
    const { match, total, goodsList, relatedList, interpretation, droppedWords, redirect } = searched.result;
    const ofKeyword = conditionKeyOf({ query: param.keyword ?? '' });
    const context = {
      rules,
      blend: meaning?.blend,
      evidence: ranking && (await this.rankings.readEvidence(ranking)),
    };
    const hits = await Promise.all([
      this.explainHits(goodsList, criteria, match, context),
      backfill ? this.explainHits(relatedList, backfill.criteria, 'related', context) : [],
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
      rule: rules.find((rule) => conditionKeyOf(rule) === ofKeyword) ?? null,
      rules,
      redirect,
      match,
      total,
      hits: hits.flat(),
    };
  }

  private async explainHits(
    goods: readonly Goods[],
    criteria: SearchCriteria,
    tier: HitExplanation['tier'],
    { rules, blend, evidence }: HitContext,
  ): Promise<HitExplanation[]> {
    const { plan } = criteria;
    const findPin = pinFinder(criteria.rules);
    const ruleFactors = factorsOfRules(rules, criteria);
    const learnedFactorOf = learnedFactorReader(criteria.learned);
    const explained = await this.engine.explain(
      criteria,
      goods.map(({ id }) => id),
    );
    const { dictionary } = this.merchandising.current().lexicon;
    return goods.map((each) => {
      const { score = 0, terms = [], demotedBy = [] } = explained.find(({ id }) => id === each.id) ?? {};
      const demotions = plan?.demotions.filter((_, index) => demotedBy.includes(index)) ?? [];
      const factor = learnedFactorOf(each);
      const learned =
        factor === 1 ? null : { clicks: 0, expectedClicks: 0, ...evidence?.get(each.spuId), factor };
      const factors = [
        { reason: 'popularity', factor: popularityFactorOf(each) },
        ...(each.inStock ? [] : [{ reason: 'sold out', factor: SOLD_OUT_FACTOR }]),
        ...demotions.map(({ reason, factor }) => ({ reason, factor })),
        ...(learned ? [{ reason: 'learned from shoppers', factor }] : []),
        ...ruleFactors(each),
      ];
      const meaning = (tier === 'related' && blend?.scores.get(each.id)) || null;
      const { types } = understandGoods(searchableTextOf(each), dictionary);
      return {
        id: each.id,
        spuId: each.spuId,
        titleHtml: each.titleHtml,
        goods: each,
        productTypes: types.map(({ id, chineseLabel }) => ({ id, label: chineseLabel })),
        isTypeCorrected: types.some(({ id }) => id === dictionary.productTypeOf(each.spuId)),
        tier,
        pinned: findPin(each) >= 0,
        score: score + (meaning?.score ?? 0),
        terms,
        factors,
        learned,
        meaning,
      };
    });
  }
}

/** Returns a function that lists what the rules multiply the score of goods by. Goods are buried only once. */
function factorsOfRules(
  rules: readonly Rule[],
  { rules: applied }: SearchCriteria,
): (goods: Goods) => HitExplanation['factors'] {
  const boosts = rules.flatMap(({ id: ruleId, boost }) =>
    boost
      .filter((each) => applied?.boosts.includes(each))
      .map((each) => ({ ruleId, factor: each.factor, matches: matcherOf([each]) })),
  );
  const buries = rules.map((rule) => ({ ruleId: rule.id, matches: matcherOf(actionsOf(rule).buried) }));
  return (goods) => {
    const bury = buries.find(({ matches }) => matches(goods));
    return [
      ...boosts
        .filter(({ matches }) => matches(goods))
        .map(({ ruleId, factor }) => ({ reason: 'boosted by the rule', factor, ruleId })),
      ...(bury ? [{ reason: 'buried by the rule', factor: BURIED_FACTOR, ruleId: bury.ruleId }] : []),
    ];
  };
}
