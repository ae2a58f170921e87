import { MAX_BATCH_SKUS, type Facets, type Order, type SearchParam, type SkuId } from '@huojia/contracts';
import { SEARCH } from '@huojia/platform/elasticsearch';
import { HealthService } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import type { IndexedGoods } from '../indexed-goods';
import type {
  DictionaryRequirement,
  EngineResult,
  MatchCheck,
  Page,
  ScoredGoods,
  ScoredId,
  ScoreExplanation,
  SearchCriteria,
  SearchEngine,
} from '../search-engine';
import { FacetCounter } from './counting/count-facets';
import { countLabels } from './counting/count-labels';
import { findTypoCorrections } from './find-typo-corrections';
import { GoodsIndices } from './goods-indices';
import { applySelections, findMatches } from './matching/find-matches';
import type { Matches } from './matching/matches';
import { filterOf } from './matching/run-tests';
import { addClauseScores, forEachMeeting, rankMatches, scoreRelevance } from './ranking/scores';
import { topHits } from './ranking/top-hits';
import { SearchableIndex } from './searchable-index';
import type { GoodsFields } from './to-document';

const BY_RELEVANCE: Order = { by: 'relevance', direction: 'desc' };
const NO_FACETS: Facets = { trademarkList: [], attrsList: [], categoryList: [], priceRange: null };

/** Matches, ranks and counts in this process, on the segments that it has loaded from Redis. */
@Injectable()
export class RedisEngine implements SearchEngine {
  constructor(
    private readonly indices: GoodsIndices,
    private readonly searchable: SearchableIndex,
    health: HealthService,
  ) {
    health.addCheck(SEARCH, () => searchable.prepare());
  }

  async search(criteria: SearchCriteria, { skip, take, after }: Page): Promise<EngineResult> {
    const { segments, isPartial } = await this.searchable.load();
    const { param, plan } = criteria;
    const { order, groupBy, labelled } = param;
    const { matches, hasUnaddedMatch } = findMatches(segments, { ...criteria, condition: plan?.condition });
    const selected = applySelections(matches, param);
    const { hits } = selected;
    const ranks = order.by === 'relevance' && take > 0 ? rankMatches(hits, criteria) : undefined;
    return {
      hits: topHits(hits, { order, ranks, groupBy, after }, skip, take),
      total: groupBy ? hits.byProduct().count : hits.length,
      approximate: isPartial,
      hasKeywordMatch: plan ? hasUnaddedMatch : hits.length > 0,
      facets: labelled ? NO_FACETS : new FacetCounter(selected, param).count(),
      labelled: labelled && countLabels(hits, labelled, groupBy !== undefined),
    };
  }

  async findTopGoods(
    criteria: SearchCriteria,
    take: number,
    except: readonly IndexedGoods[] = [],
  ): Promise<ScoredGoods[]> {
    const { param } = criteria;
    const key = param.groupBy ? 'spuId' : 'id';
    const excluded = new Set(except.map((goods) => goods[key]));
    const isOther = filterOf(excluded.size > 0 ? [{ key, accepts: (id) => !excluded.has(id) }] : []);
    const { hits } = applySelections(await this.match(criteria), param);
    return mostRelevant(hits.filter(isOther), criteria, take, param.groupBy);
  }

  async findTopIds(criteria: SearchCriteria, take: number): Promise<ScoredId[]> {
    return mostRelevant(await this.match(criteria), criteria, take);
  }

  async explain({ plan, ...boosts }: SearchCriteria, skuIds: readonly SkuId[]): Promise<ScoreExplanation[]> {
    if (!plan) return [];
    const { matches } = findMatches((await this.searchable.load()).segments, { onlyIds: skuIds });
    const explanations = Array.from(
      scoreRelevance(matches, plan, boosts),
      (score, index): ScoreExplanation => ({
        id: matches.goodsAt(index).id,
        score,
        terms: [],
        demotedBy: [],
      }),
    );
    plan.demotions.forEach(({ condition }, demotion) =>
      forEachMeeting(condition, matches, (index) => explanations[index]?.demotedBy.push(demotion)),
    );
    for (const clause of plan.scoringClauses) {
      const term = clause.prefix ? `${clause.term}*` : clause.term;
      const scores = new Float64Array(matches.length);
      addClauseScores(scores, matches, clause);
      scores.forEach((score, index) => {
        if (score !== 0) explanations[index]?.terms.push({ field: clause.field, term, score });
      });
    }
    for (const { terms } of explanations) terms.sort((a, b) => b.score - a.score);
    return explanations;
  }

  async hasMatches(checks: readonly MatchCheck[]): Promise<boolean[]> {
    if (checks.length === 0) return [];
    const { segments } = await this.searchable.load();
    return checks.map((check) =>
      segments.some((segment) => findMatches([segment], check).matches.length > 0),
    );
  }

  async findTypoCorrections(words: readonly string[]): Promise<string[][]> {
    if (words.length === 0) return [];
    const { segments } = await this.searchable.load();
    return words.map((word) => findTypoCorrections(word, segments));
  }

  async findSearchableRevisions(skuIds: readonly SkuId[]): Promise<Map<SkuId, number>> {
    const wanted = new Set(skuIds);
    const found = (await this.indices.loadSegments()).flatMap(({ stored, tombstones }) =>
      stored.filter(({ id }, doc) => !tombstones[doc] && wanted.has(id)),
    );
    return new Map(found.map(({ id, revision }) => [id, revision]));
  }

  async findOutdatedAnalyses(requirements: readonly DictionaryRequirement[]): Promise<SkuId[]> {
    const segments = await this.indices.loadSegments();
    const skuIds = new Set<SkuId>();
    for (const { version, ...affected } of requirements) {
      const { matches } = findMatches(
        segments,
        'spuId' in affected ? { amongSpuIds: [affected.spuId] } : affected,
      );
      matches.forEachSegment(({ stored }, docs) => {
        for (const { id, dictionaryVersion } of docs.map((doc) => stored[doc] as GoodsFields))
          if (dictionaryVersion < version) skuIds.add(id);
      });
    }
    return [...skuIds].slice(0, MAX_BATCH_SKUS);
  }

  private async match(criteria: SearchCriteria): Promise<Matches> {
    const { segments } = await this.searchable.load();
    return findMatches(segments, { ...criteria, condition: criteria.plan?.condition }).matches;
  }
}

function mostRelevant(
  matches: Matches,
  criteria: SearchCriteria,
  take: number,
  groupBy?: SearchParam['groupBy'],
): ScoredGoods[] {
  const { plan } = criteria;
  const ranks = plan ? scoreRelevance(matches, plan, criteria) : new Float64Array(matches.length);
  const hits = topHits(matches, { order: BY_RELEVANCE, ranks, groupBy }, 0, take);
  return hits.map(({ goods, sortValues: [score = 0] }) => ({ id: goods.id, score, goods }));
}
