import type { estypes } from '@elastic/elasticsearch';
import type { SkuId } from '@huojia/model';
import { DependencyDown, SETTINGS, watchDependency } from '@huojia/service';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../../settings';
import {
  SearchEngine,
  type EngineResult,
  type EngineSearch,
  type IndexedGoods,
  type IndexEntry,
  type Position,
} from '../search-engine';
import { buildQuery } from './build-query';
import { EngineConnection, isOutage, SEARCH } from './engine-connection';
import { GoodsIndex } from './goods-index';
import { readCounts, readFacets, type Aggregates } from './read-facets';
import { toDocument } from './to-document';
import {
  addUnlisted,
  countsQuery,
  findUnlisted,
  labelsQuery,
  type UnlistedAggregates,
} from './unlisted-selections';

const VERSION_CONFLICT = 409;

interface Found<Source, Aggregations> {
  hits: { total: { value: number }; hits: { _source: Source; sort: Position }[] };
  aggregations: Aggregations;
}

/** Keeps to the query DSL that Elasticsearch and OpenSearch share. */
@Injectable()
export class ElasticsearchEngine extends SearchEngine {
  private readonly connection: EngineConnection;
  private readonly index: GoodsIndex;

  constructor(@Inject(SETTINGS) settings: Settings) {
    super();
    this.connection = new EngineConnection(settings.SEARCH_URL);
    this.index = new GoodsIndex(this.connection, settings);
    watchDependency(SEARCH, () => this.find({ size: 0, query: { term: { id: 0 } }, sort: ['revision'] }));
  }

  async search(search: EngineSearch): Promise<EngineResult> {
    const { hits, aggregations } = await this.find<{ goods: IndexedGoods }, Aggregates>(buildQuery(search));
    const counts = readCounts(aggregations, search.param);
    const unlisted = findUnlisted(counts, search.param);
    if (unlisted.length > 0) {
      const [labels, matches] = await Promise.all([
        this.find<never, UnlistedAggregates>(labelsQuery(unlisted)),
        this.find<never, UnlistedAggregates>(countsQuery(unlisted, search)),
      ]);
      addUnlisted(counts, unlisted, labels.aggregations, matches.aggregations);
    }
    return {
      hits: hits.hits.map(({ _source, sort }) => ({ goods: _source.goods, position: sort })),
      total: hits.total.value,
      facets: readFacets(aggregations, counts, search.param),
    };
  }

  async replace(entries: readonly IndexEntry[], ticket: number): Promise<void> {
    const operations = entries.flatMap((entry) => [
      { index: { _id: String(entry.id), version: ticket, version_type: 'external' } },
      toDocument(entry),
    ]);
    const { items } = await this.connection.call((client, options) =>
      client.bulk({ index: this.index.writeAlias, require_alias: true, operations }, options),
    );
    // Items fail one by one inside a successful answer.
    const failures = items.flatMap(({ index }) =>
      index?.error && index.status !== VERSION_CONFLICT ? index : [],
    );
    const failure = failures.find(({ status }) => isOutage(status)) ?? failures[0];
    if (!failure) return;
    const error = new Error(
      `The engine refused SKU ${String(failure._id)}: ${String(failure.error?.reason)}`,
    );
    throw isOutage(failure.status) ? new DependencyDown(SEARCH, error) : error;
  }

  async makeVisible(): Promise<void> {
    await this.connection.call((client, options) =>
      client.indices.refresh({ index: this.index.readAlias }, options),
    );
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

  hasIndex(): Promise<boolean> {
    return this.index.isInService();
  }

  createIndex(): Promise<void> {
    return this.index.putInService();
  }

  private async find<Source, Aggregations>(
    request: estypes.SearchRequest,
  ): Promise<Found<Source, Aggregations>> {
    const response = await this.connection.call((client, options) =>
      client.search(
        { ...request, index: this.index.readAlias, allow_partial_search_results: false },
        options,
      ),
    );
    return response as unknown as Found<Source, Aggregations>;
  }
}
