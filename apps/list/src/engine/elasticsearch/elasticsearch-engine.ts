import type { estypes } from '@elastic/elasticsearch';
import { MAX_BATCH_SKUS, type Rule, type SearchParam, type SkuId } from '@huojia/contracts';
import { EngineConnection, engineError, SEARCH } from '@huojia/platform/elasticsearch';
import { HealthService } from '@huojia/platform/nest';
import type { Condition } from '@huojia/search/text';
import type { Settings } from '../../settings';
import type { IndexedGoods } from '../indexed-goods';
import {
  SearchEngine,
  type EngineResult,
  type Explained,
  type Hit,
  type Matching,
  type Page,
  type Position,
  type Scored,
} from '../search-engine';
import { buildBest, buildBestIds, buildKeywordCheck, buildQuery } from './build-query';
import { buildExplain, readExplained, type ExplainedHit } from './explain-scores';
import { allOf, conditionFilter, ON_SALE, selections } from './filters';
import { unpackGoods } from './packed-goods';
import { toClause } from './plan-clauses';
import { EXACT_PRODUCT_COUNT } from './product-count';
import { countOf, readCounts, readFacets, type Aggregates } from './read-facets';
import { readLabelled } from './read-labelled';
import { eitherAlias, fromIndexInService } from './search-aliases';
import { buildSpellingCheck, readSpellings, type Suggestions } from './spellings';
import {
  addUnlisted,
  countsQuery,
  findUnlisted,
  labelsQuery,
  type UnlistedAggregates,
} from './unlisted-selections';
import { sortByVariantsInStock, swapInVariantsInStock, type Searcher } from './variants-in-stock';

const RECHECK_LAYOUT_MS = 5000;

interface RawHit {
  fields?: { packed: [string] };
  _source: { goods: IndexedGoods };
  sort: Position;
}

interface Found<Aggregations = never, FoundHit = RawHit> {
  hits: { total: { value: number }; hits: FoundHit[] };
  aggregations: Aggregations;
  suggest: Suggestions;
  isPartial: boolean;
}

const toHit = ({ fields, _source, sort }: RawHit): Hit => ({
  goods: fields ? unpackGoods(fields.packed[0]) : _source.goods,
  position: sort,
});
const scoredOf = ({ sort }: RawHit): Scored => ({ score: sort[0] ?? 0, id: sort.at(-1) ?? 0 });

/** Keeps to the query DSL that Elasticsearch and OpenSearch share. */
export class ElasticsearchEngine extends SearchEngine {
  private readonly alias: string;
  private readsSourceUntil = 0;
  private readonly searcher: Searcher = {
    hits: async (request) => (await this.findGoods(request)).hits.hits.map(toHit),
    positions: async (request) =>
      (await this.find({ ...request, docvalue_fields: undefined })).hits.hits.map(({ sort }) => sort),
  };

  constructor(
    private readonly connection: EngineConnection,
    private readonly settings: Settings,
    private readonly health: HealthService,
  ) {
    super();
    this.alias = settings.SEARCH_INDEX;
    this.health.addCheck(SEARCH, () => this.visibleRevisions([0]));
  }

  async search(matching: Matching, page: Page): Promise<EngineResult> {
    const { param } = matching;
    const {
      hits,
      aggregations: all = {},
      isPartial,
    } = await this.findGoods<Aggregates | undefined>(buildQuery(matching, page));
    const aggregations = { ...all, ...(all.selected as Aggregates | undefined) };
    const counts = readCounts(aggregations, param);
    const unlisted = findUnlisted(counts, param);
    if (unlisted.length > 0) {
      const [labels, matches] = await Promise.all([
        this.find<UnlistedAggregates>(labelsQuery(unlisted)),
        this.find<UnlistedAggregates>(countsQuery(unlisted, matching)),
      ]);
      addUnlisted(counts, unlisted, labels.aggregations, matches.aggregations);
    }
    const total = param.groupBy ? countOf(aggregations.grouped) : hits.total.value;
    const everyCount = [total, ...[...counts.brands, ...counts.attributes].map(({ count }) => count)];
    return {
      hits: await this.preferStock(matching, page, hits.hits.map(toHit), countOf(aggregations.soldOut) > 0),
      total,
      approximate:
        isPartial || (param.groupBy !== undefined && everyCount.some((count) => count > EXACT_PRODUCT_COUNT)),
      keywordFinds: await this.keywordFinds(matching, total),
      facets: readFacets(aggregations, counts, param),
      labelled: param.labelled && readLabelled((aggregations.labelled ?? {}) as Aggregates, param.labelled),
    };
  }

  async best(
    matching: Matching,
    take: number,
    except: readonly IndexedGoods[] = [],
  ): Promise<(Scored & { goods: IndexedGoods })[]> {
    const found = await this.searcher.hits(buildBest(matching, take, except));
    const param: SearchParam = { ...matching.param, order: { by: 'relevance', direction: 'desc' } };
    const hits = param.groupBy
      ? await swapInVariantsInStock(this.searcher, { ...matching, param }, found)
      : found;
    return hits.map(({ goods, position: [score = 0] }) => ({ id: goods.id, score, goods }));
  }

  async bestIds(matching: Matching, take: number): Promise<Scored[]> {
    return (await this.find(buildBestIds(matching, take))).hits.hits.map(scoredOf);
  }

  async explain({ plan, rule }: Matching, skuIds: readonly SkuId[]): Promise<Explained[]> {
    if (!plan) return [];
    return (await this.find<never, ExplainedHit>(buildExplain(plan, rule, skuIds))).hits.hits.map(
      readExplained,
    );
  }

  async findsAny(searches: readonly { condition: Condition; rule?: Rule }[]): Promise<boolean[]> {
    if (searches.length === 0) return [];
    const requests = searches.flatMap(({ condition, rule }) => [
      { ...eitherAlias(this.alias), allow_partial_search_results: false },
      { query: allOf([ON_SALE, conditionFilter(condition, rule)]), size: 0, terminate_after: 1 },
    ]);
    const { responses } = await this.connection.call((client, options) =>
      // One at a time, since the search budget counts a request as one thread of the engine.
      client.msearch({ searches: requests, max_concurrent_searches: 1 }, options),
    );
    return responses.map((response) => {
      if ('error' in response)
        throw engineError(response.status, `a search: ${String(response.error.reason)}`);
      return (response as unknown as Found).hits.total.value > 0;
    });
  }

  async nearSpellings(words: readonly string[]): Promise<string[][]> {
    return words.length === 0
      ? []
      : readSpellings(words, (await this.find(buildSpellingCheck(words))).suggest);
  }

  async visibleRevisions(skuIds: readonly SkuId[]): Promise<Map<SkuId, number>> {
    const { hits } = await this.find({
      query: { terms: { id: [...skuIds] } },
      size: skuIds.length,
      sort: ['id', 'revision'],
      _source: false,
    });
    return new Map(hits.hits.map(({ sort }) => sort as [SkuId, number]));
  }

  async analysedBefore(changes: readonly { condition: Condition; version: number }[]): Promise<SkuId[]> {
    const should = changes.map(({ condition, version }) =>
      allOf([toClause(condition), { range: { dictionaryVersion: { lt: version } } }]),
    );
    const { hits } = await this.find({
      query: { bool: { should } },
      size: MAX_BATCH_SKUS,
      sort: ['id'],
      _source: false,
    });
    return hits.hits.map((hit) => scoredOf(hit).id);
  }

  /** @param mayFollowSoldOut whether earlier pages may hold sold-out variants */
  private async preferStock(
    matching: Matching,
    page: Page,
    hits: Hit[],
    mayFollowSoldOut: boolean,
  ): Promise<Hit[]> {
    const { param, plan } = matching;
    if (!param.groupBy || hits.length === 0) return hits;
    // With no keyword, that order has the goods in stock first already.
    if (param.order.by === 'relevance')
      return plan ? swapInVariantsInStock(this.searcher, matching, hits) : hits;
    if (!mayFollowSoldOut && hits.every(({ goods }) => goods.inStock)) return hits;
    return sortByVariantsInStock(this.searcher, matching, page, hits);
  }

  /** The total nearly always tells, and counting past the selections would slow every search that has some. */
  private async keywordFinds(matching: Matching, total: number): Promise<boolean> {
    const { param, plan, rule } = matching;
    if (total > (rule?.pin.length ?? 0)) return true;
    if (!plan || (total === 0 && selections(param).length === 0)) return total > 0;
    return (await this.find(buildKeywordCheck(matching))).hits.total.value > 0;
  }

  /** An index of an older schema may lack `packed`, and serves until its successor is built. */
  private async findGoods<Aggregations = never>(
    request: estypes.SearchRequest,
  ): Promise<Found<Aggregations>> {
    if (performance.now() >= this.readsSourceUntil) {
      const found = await this.find<Aggregations>(request);
      if (found.hits.hits.every(({ fields }) => fields)) return found;
      this.readsSourceUntil = performance.now() + RECHECK_LAYOUT_MS;
    }
    return this.find({ ...request, stored_fields: undefined, _source: ['goods'] });
  }

  private async find<Aggregations = never, FoundHit = RawHit>(
    request: estypes.SearchRequest,
  ): Promise<Found<Aggregations, FoundHit>> {
    // Each shard would weigh words by its own goods alone, and equal goods would then score differently.
    const isScored = request.explain === true || [request.sort].flat()[0] === '_score';
    const search_type = isScored && this.settings.SEARCH_SHARDS > 1 ? 'dfs_query_then_fetch' : undefined;
    const { response, isPartial } = await fromIndexInService(this.alias, (index) =>
      this.connection.call((client, options) =>
        client.search({ ...request, index, search_type, allow_partial_search_results: false }, options),
      ),
    );
    return { ...response, isPartial } as unknown as Found<Aggregations, FoundHit>;
  }
}
