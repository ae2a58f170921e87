import { MAX_BATCH_SKUS, type SearchParam, type SkuId } from '@huojia/contracts';
import { SEARCH } from '@huojia/platform/elasticsearch';
import { HealthService } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { NO_RULES, pinBoostAt, pinFinder } from '../applied-rules';
import { selectionsOf } from '../goods-filters';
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
import { countLabels } from './count-labels';
import { FacetCounter } from './facet-counter';
import { forEachMatch, forEachOnSale } from './filters';
import { findTypoCorrections } from './find-typo-corrections';
import { GoodsIndices, type LoadedSegment } from './goods-indices';
import { HitCollector, sortValueReader } from './hit-collector';
import { createScorer, RelevanceScorer, scoreClause } from './relevance';

const ASC = 1;
const DESC = -1;

/** Matches, ranks and counts in this process, on the segments that it has loaded from Redis. */
@Injectable()
export class RedisEngine implements SearchEngine {
  constructor(
    private readonly indices: GoodsIndices,
    health: HealthService,
  ) {
    health.addCheck(SEARCH, () => indices.loadSegments());
  }

  async search(criteria: SearchCriteria, { skip, take, after }: Page): Promise<EngineResult> {
    const { segments, isPartial } = await this.indices.loadIndexInService();
    const { param, plan, rules = NO_RULES } = criteria;
    const byRelevance = param.order.by === 'relevance';
    const scorer = byRelevance && createScorer(segments, criteria);
    const directions = [...(byRelevance ? [DESC] : []), param.order.direction === 'asc' ? ASC : DESC, ASC];
    const collector = new HitCollector(
      directions,
      skip + take,
      { groupBy: param.groupBy, by: param.order.by },
      after,
    );
    const selections = selectionsOf(param);
    const facetCounter = new FacetCounter(param);
    const sortValueOf = sortValueReader(param.order.by);
    const findPin = pinFinder(rules);
    const matches: IndexedGoods[] = [];
    let keywordMatches = 0;

    forEachMatch(segments, criteria, (document, segmentIndex, doc, isAdded) => {
      const { id, goods } = document;
      if (!isAdded) keywordMatches += 1;
      const failed = selections.filter((selection) => !selection.matches(goods));
      // Each facet ignores its own selection, so goods that fail only one selection still count in that facet.
      if (!param.labelled && failed.length <= 1) facetCounter.add(goods, failed[0]?.facet);
      if (failed.length > 0) return;
      matches.push(goods);
      const value = sortValueOf(document);
      if (!scorer) {
        collector.collect({ goods, sortValues: [value, id] });
        return;
      }
      const pin = findPin(goods);
      const score = scorer.score(document, segmentIndex, doc);
      // Elasticsearch adds the two in single precision, and both engines must give one order.
      const rank = pin < 0 ? score : Math.fround(score + pinBoostAt(pin, rules));
      collector.collect({ goods, sortValues: [rank, value, id] });
    });

    return {
      hits: collector.finish().slice(skip),
      total: param.groupBy ? collector.productCount : matches.length,
      approximate: isPartial,
      hasKeywordMatch: (plan ? keywordMatches : matches.length) > 0,
      facets: facetCounter.toFacets(() => countWholeShop(segments, param)),
      labelled: param.labelled && countLabels(matches, param.labelled, param.groupBy !== undefined),
    };
  }

  findTopGoods(
    criteria: SearchCriteria,
    take: number,
    except: readonly IndexedGoods[] = [],
  ): Promise<ScoredGoods[]> {
    const { groupBy } = criteria.param;
    const groupKeyOf = (goods: IndexedGoods): number => (groupBy ? goods.spuId : goods.id);
    const excluded = new Set(except.map(groupKeyOf));
    const selections = selectionsOf(criteria.param);
    const isWanted = (goods: IndexedGoods): boolean =>
      !excluded.has(groupKeyOf(goods)) && selections.every(({ matches }) => matches(goods));
    return this.findMostRelevant(criteria, take, isWanted, groupBy);
  }

  findTopIds(criteria: SearchCriteria, take: number): Promise<ScoredId[]> {
    return this.findMostRelevant(criteria, take, () => true);
  }

  async explain({ plan, ...boosts }: SearchCriteria, skuIds: readonly SkuId[]): Promise<ScoreExplanation[]> {
    if (!plan) return [];
    const segments = await this.indices.loadSegments();
    const scorer = new RelevanceScorer(segments, plan, boosts);
    const byDocument = new Map<unknown, ScoreExplanation>();
    forEachOnSale(segments, {}, (document, segmentIndex, doc) => {
      if (!skuIds.includes(document.id)) return;
      byDocument.set(document, {
        id: document.id,
        score: scorer.score(document, segmentIndex, doc),
        terms: [],
        demotedBy: scorer.findDemotions(segmentIndex, doc),
      });
    });
    for (const clause of plan.scoringClauses) {
      const term = clause.prefix ? `${clause.term}*` : clause.term;
      scoreClause(segments, clause, (segmentIndex, doc, score) =>
        byDocument.get(segments[segmentIndex]?.stored[doc])?.terms.push({ field: clause.field, term, score }),
      );
    }
    for (const { terms } of byDocument.values()) terms.sort((a, b) => b.score - a.score);
    return [...byDocument.values()];
  }

  async hasMatches(checks: readonly MatchCheck[]): Promise<boolean[]> {
    if (checks.length === 0) return [];
    const segments = await this.indices.loadSegments();
    return checks.map((check) =>
      segments.some((segment) => {
        let hasMatch = false;
        forEachOnSale([segment], check, () => {
          hasMatch = true;
        });
        return hasMatch;
      }),
    );
  }

  async findTypoCorrections(words: readonly string[]): Promise<string[][]> {
    if (words.length === 0) return [];
    const segments = await this.indices.loadSegments();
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
    const versionsBySpuId = new Map<number, number>();
    for (const { version, ...affected } of requirements) {
      if ('spuId' in affected) {
        versionsBySpuId.set(affected.spuId, Math.max(version, versionsBySpuId.get(affected.spuId) ?? 0));
        continue;
      }
      forEachOnSale(segments, affected, ({ id, dictionaryVersion }) => {
        if (dictionaryVersion < version) skuIds.add(id);
      });
    }
    // The product's id is no term of this index, so one scan serves all of the products.
    if (versionsBySpuId.size > 0) {
      forEachOnSale(segments, {}, ({ id, goods, dictionaryVersion }) => {
        if (dictionaryVersion < (versionsBySpuId.get(goods.spuId) ?? 0)) skuIds.add(id);
      });
    }
    return [...skuIds].slice(0, MAX_BATCH_SKUS);
  }

  private async findMostRelevant(
    criteria: SearchCriteria,
    take: number,
    isWanted: (goods: IndexedGoods) => boolean,
    groupBy?: SearchParam['groupBy'],
  ): Promise<ScoredGoods[]> {
    const segments = await this.indices.loadSegments();
    const scorer = criteria.plan && new RelevanceScorer(segments, criteria.plan, criteria);
    const collector = new HitCollector([DESC, DESC, ASC], take, { groupBy, by: 'relevance' });
    forEachMatch(segments, criteria, (document, segmentIndex, doc) => {
      const { id, goods } = document;
      if (!isWanted(goods)) return;
      collector.collect({
        goods,
        sortValues: [scorer?.score(document, segmentIndex, doc) ?? 0, goods.hotScore, id],
      });
    });
    return collector.finish().map(({ goods, sortValues: [score = 0] }) => ({ id: goods.id, score, goods }));
  }
}

function countWholeShop(segments: readonly LoadedSegment[], param: SearchParam): FacetCounter {
  const counter = new FacetCounter(param);
  forEachOnSale(segments, {}, ({ goods }) => counter.add(goods));
  return counter;
}
