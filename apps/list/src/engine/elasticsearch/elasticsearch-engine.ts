import type { estypes } from '@elastic/elasticsearch';
import { MAX_BATCH_SKUS, type SearchParam, type SkuId } from '@huojia/contracts';
import { EngineConnection, engineError, SEARCH } from '@huojia/platform/elasticsearch';
import { HealthService } from '@huojia/platform/nest';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../../settings';
import { changesOrder, matcherOf } from '../applied-rules';
import type { FacetCounts } from '../facets';
import type { IndexedGoods } from '../indexed-goods';
import type { Merged } from '../merge-spellings';
import type {
  DictionaryRequirement,
  EngineResult,
  Hit,
  LabelFacets,
  MatchCheck,
  Page,
  ScoredGoods,
  ScoredId,
  ScoreExplanation,
  SearchCriteria,
  SearchEngine,
  SortValues,
} from '../search-engine';
import {
  buildKeywordCheck,
  buildSearchRequest,
  buildTopGoodsRequest,
  buildTopIdsRequest,
} from './build-query';
import { buildExplainRequest, parseExplanation, type ExplainedHit } from './explain-scores';
import { allOf, ON_SALE, selectionFilters, withRules } from './filters';
import { unpackGoods } from './packed-goods';
import { countOf, parseAttributeCounts, parseBuckets, parseFacets, type Aggregates } from './parse-facets';
import { parseLabelCounts, parseLabelRanges } from './parse-label-facets';
import { toClause } from './plan-clauses';
import { EXACT_PRODUCT_COUNT } from './product-count';
import { buildRecountRequest, parseRecounts } from './recount-products';
import { eitherAlias, searchIndexInService } from './search-aliases';
import { buildSuggestRequest, parseSuggestions, type Suggestions } from './term-suggester';
import {
  addUnlisted,
  buildCountsRequest,
  buildLabelsRequest,
  findUnlisted,
  type UnlistedAggregates,
} from './unlisted-selections';
import { sortByVariantsInStock, swapInVariantsInStock, type Searcher } from './variants-in-stock';

interface RawHit {
  fields: { packed: [string] };
  sort: SortValues;
}

interface SearchResponse<Aggregations = never, ResponseHit = RawHit> {
  hits: { total: { value: number }; hits: ResponseHit[] };
  aggregations: Aggregations;
  suggest: Suggestions;
  isPartial: boolean;
}

const toHit = ({ fields, sort }: RawHit): Hit => ({ goods: unpackGoods(fields.packed[0]), sortValues: sort });
const toScoredId = ({ sort }: RawHit): ScoredId => ({ score: sort[0] ?? 0, id: sort.at(-1) ?? 0 });

/** Searches with the part of the query DSL that Elasticsearch and OpenSearch share. */
@Injectable()
export class ElasticsearchEngine implements SearchEngine {
  private readonly searcher: Searcher = {
    findHits: async (request) => (await this.send(request)).hits.hits.map(toHit),
    findSortValues: async (request) =>
      (await this.send({ ...request, docvalue_fields: undefined })).hits.hits.map(({ sort }) => sort),
  };

  constructor(
    private readonly connection: EngineConnection,
    @Inject(SETTINGS) private readonly settings: Settings,
    health: HealthService,
  ) {
    health.addCheck(SEARCH, () => this.findSearchableRevisions([0]));
  }

  async search(criteria: SearchCriteria, page: Page): Promise<EngineResult> {
    const { param } = criteria;
    const response = await this.send<Aggregates | undefined>(buildSearchRequest(criteria, page));
    const { hits, aggregations: topLevel = {}, isPartial } = response;
    const aggregations = { ...topLevel, ...(topLevel.selected as Aggregates | undefined) };
    const counts = await this.countFacets(aggregations, criteria);
    const found = hits.hits.map(toHit);
    const total = param.groupBy ? countOf(aggregations.grouped) : hits.total.value;
    const allCounts = [total, ...[...counts.brands, ...counts.attributes].map(({ count }) => count)];
    const isEstimated = param.groupBy !== undefined && allCounts.some((count) => count > EXACT_PRODUCT_COUNT);
    return {
      hits: await this.preferVariantsInStock(criteria, page, found, countOf(aggregations.soldOut) > 0),
      total,
      approximate: isPartial || isEstimated,
      hasKeywordMatch: await this.hasKeywordMatch(criteria, total, found),
      facets: parseFacets(aggregations, counts, param),
      labelled: await this.countLabels((aggregations.labelled ?? {}) as Aggregates, criteria),
    };
  }

  async findTopGoods(
    criteria: SearchCriteria,
    take: number,
    except: readonly IndexedGoods[] = [],
  ): Promise<ScoredGoods[]> {
    const found = await this.searcher.findHits(buildTopGoodsRequest(criteria, take, except));
    const param: SearchParam = { ...criteria.param, order: { by: 'relevance', direction: 'desc' } };
    const hits = param.groupBy
      ? await swapInVariantsInStock(this.searcher, { ...criteria, param }, found)
      : found;
    return hits.map(({ goods, sortValues: [score = 0] }) => ({ id: goods.id, score, goods }));
  }

  async findTopIds(criteria: SearchCriteria, take: number): Promise<ScoredId[]> {
    const { hits } = await this.send(buildTopIdsRequest(criteria, take));
    return hits.hits.map(toScoredId);
  }

  async explain({ plan, ...boosts }: SearchCriteria, skuIds: readonly SkuId[]): Promise<ScoreExplanation[]> {
    if (!plan) return [];
    const { hits } = await this.send<never, ExplainedHit>(buildExplainRequest(plan, boosts, skuIds));
    return hits.hits.map(parseExplanation);
  }

  async hasMatches(checks: readonly MatchCheck[]): Promise<boolean[]> {
    if (checks.length === 0) return [];
    const searches = checks.flatMap(({ condition, rules }) => [
      { ...eitherAlias(this.settings.SEARCH_INDEX), allow_partial_search_results: false },
      { query: allOf([ON_SALE, ...withRules(toClause(condition), rules)]), size: 0, terminate_after: 1 },
    ]);
    const { responses } = await this.connection.call((client, options) =>
      // The searches run one at a time, since the search budget counts a request as one thread of the engine.
      client.msearch({ searches, max_concurrent_searches: 1 }, options),
    );
    return responses.map((response) => {
      if ('error' in response)
        throw engineError(response.status, `a search: ${String(response.error.reason)}`);
      return (response as unknown as SearchResponse).hits.total.value > 0;
    });
  }

  async findTypoCorrections(words: readonly string[]): Promise<string[][]> {
    if (words.length === 0) return [];
    const { suggest } = await this.send(buildSuggestRequest(words));
    return parseSuggestions(words, suggest);
  }

  async findSearchableRevisions(skuIds: readonly SkuId[]): Promise<Map<SkuId, number>> {
    const { hits } = await this.send({
      query: { terms: { id: [...skuIds] } },
      size: skuIds.length,
      sort: ['id', 'revision'],
      _source: false,
    });
    return new Map(hits.hits.map(({ sort }) => sort as [SkuId, number]));
  }

  async findOutdatedAnalyses(requirements: readonly DictionaryRequirement[]): Promise<SkuId[]> {
    const should = requirements.map((required) =>
      allOf([
        'spuId' in required ? { term: { spuId: required.spuId } } : toClause(required.condition),
        { range: { dictionaryVersion: { lt: required.version } } },
      ]),
    );
    const { hits } = await this.send({
      query: { bool: { should } },
      size: MAX_BATCH_SKUS,
      sort: ['id'],
      _source: false,
    });
    return hits.hits.map((hit) => toScoredId(hit).id);
  }

  private async countFacets(aggregates: Aggregates, criteria: SearchCriteria): Promise<FacetCounts> {
    const { param } = criteria;
    const counts: FacetCounts = {
      categories: parseBuckets(aggregates.categories),
      brands: parseBuckets(aggregates.brands),
      attributes: await this.recountProducts(
        parseAttributeCounts(aggregates, param),
        criteria,
        ({ term: [attrId] }) => param.attributes.find(({ id }) => id === attrId)?.id,
      ),
    };
    await this.addUnlistedSelections(counts, criteria);
    return counts;
  }

  private async countLabels(
    aggregates: Aggregates,
    criteria: SearchCriteria,
  ): Promise<LabelFacets | undefined> {
    const { labelled } = criteria.param;
    if (!labelled) return undefined;
    const counts = await this.recountProducts(parseLabelCounts(aggregates, labelled), criteria);
    return {
      counts: counts.sort((a, b) => b.count - a.count),
      ranges: parseLabelRanges(aggregates, labelled),
    };
  }

  private async recountProducts<Counted extends { count: number }>(
    values: Merged<Counted>[],
    criteria: SearchCriteria,
    selectedAttrIdOf?: (value: Counted) => number | undefined,
  ): Promise<Counted[]> {
    const uncertain = values
      .filter(({ spellings }) => spellings.length > 1)
      .map((value) => ({ key: value.key, selectedAttrId: selectedAttrIdOf?.(value) }));
    if (!criteria.param.groupBy || uncertain.length === 0) return values;
    const { aggregations } = await this.send<Aggregates>(buildRecountRequest(uncertain, criteria));
    const counts = parseRecounts(aggregations);
    return values.map((value) => ({ ...value, count: counts.get(value.key) ?? value.count }));
  }

  private async addUnlistedSelections(counts: FacetCounts, criteria: SearchCriteria): Promise<void> {
    const unlisted = findUnlisted(counts, criteria.param);
    if (unlisted.length === 0) return;
    const [labels, matches] = await Promise.all([
      this.send<UnlistedAggregates>(buildLabelsRequest(unlisted)),
      this.send<UnlistedAggregates>(buildCountsRequest(unlisted, criteria)),
    ]);
    addUnlisted(counts, unlisted, labels.aggregations, matches.aggregations);
  }

  /** @param mayFollowSoldOut whether earlier pages may contain sold-out variants */
  private async preferVariantsInStock(
    criteria: SearchCriteria,
    page: Page,
    hits: Hit[],
    mayFollowSoldOut: boolean,
  ): Promise<Hit[]> {
    const { param, plan, rules } = criteria;
    if (!param.groupBy || hits.length === 0) return hits;
    // With no keyword and no rules, relevance order already puts the goods in stock first.
    if (param.order.by === 'relevance')
      return plan || changesOrder(rules) ? swapInVariantsInStock(this.searcher, criteria, hits) : hits;
    if (!mayFollowSoldOut && hits.every(({ goods }) => goods.inStock)) return hits;
    return sortByVariantsInStock(this.searcher, criteria, page, hits);
  }

  /**
   * The page nearly always shows whether the keyword matches, so a second request is rarely sent. Always counting
   * without the facet selections would slow every search that has selections.
   */
  private async hasKeywordMatch(
    criteria: SearchCriteria,
    total: number,
    hits: readonly Hit[],
  ): Promise<boolean> {
    const { param, plan, rules } = criteria;
    const isAdded = matcherOf(rules?.added);
    if (rules?.added.length ? hits.some(({ goods }) => !isAdded(goods)) : total > 0) return true;
    if (!plan || (total === 0 && selectionFilters(param).length === 0)) return total > 0;
    return (await this.send(buildKeywordCheck(criteria))).hits.total.value > 0;
  }

  private async send<Aggregations = never, ResponseHit = RawHit>(
    request: estypes.SearchRequest,
  ): Promise<SearchResponse<Aggregations, ResponseHit>> {
    // Without the DFS phase each shard would use its own term frequencies, and equal goods would score differently.
    const isScored = request.explain === true || [request.sort].flat()[0] === '_score';
    const search_type = isScored && this.settings.SEARCH_SHARDS > 1 ? 'dfs_query_then_fetch' : undefined;
    const { response, isPartial } = await searchIndexInService(this.settings.SEARCH_INDEX, (index) =>
      this.connection.call((client, options) =>
        client.search({ ...request, index, search_type, allow_partial_search_results: false }, options),
      ),
    );
    return { ...response, isPartial } as unknown as SearchResponse<Aggregations, ResponseHit>;
  }
}
