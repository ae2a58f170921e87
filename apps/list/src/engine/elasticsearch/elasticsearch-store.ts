import type { estypes } from '@elastic/elasticsearch';
import { MAX_BATCH_SKUS, type SkuId, type Unindexable } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import {
  bulk,
  bulkAllowingRejections,
  EngineConnection,
  engineError,
  writeAliasOf,
  type RejectedDocument,
} from '@huojia/platform/elasticsearch';
import { SETTINGS } from '@huojia/platform/runtime';
import type { Dictionary } from '@huojia/search/text';
import { Inject, Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import type { Settings } from '../../settings';
import { AnalysisRunner } from '../analysis-runner';
import { toUnindexable } from '../error-details';
import { SCHEMA_VERSION } from '../fields';
import {
  CHECKPOINT_ID,
  newIndexName,
  schemaVersionOf,
  type Completeness,
  type DocumentComparison,
  type IndexEntry,
  type IndexInfo,
  type IndexStore,
  type StoredEntry,
  type VersionedDictionary,
} from '../index-store';
import { versionedWrite } from './encode-bulk';
import { indexSettings, mappings } from './mapping';
import { fieldsSharedWith } from './older-schema';
import { hasLegacyScoring, needsLegacyScoring, withLegacyScoring } from './opensearch-3-scoring';
import { eitherAlias, partialAliasOf } from './search-aliases';
import { SegmentMergeWorker } from './segment-merge.worker';
import { toStoredEntry, type StoredDocument } from './stored-entry';
import { toTombstone } from './to-document';

/** An upgrade of the server is noticed within this time. */
const SCORING_CHECK_INTERVAL_MS = 60_000;

/** Manages the indices in Elasticsearch or OpenSearch, where an alias names the one in service. */
@Injectable()
export class ElasticsearchStore implements IndexStore {
  private readonly alias: string;
  private readonly sharedFields = new Map<string, string[]>();
  private lastScoringCheck?: { index: string; time: number };

  constructor(
    private readonly connection: EngineConnection,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly merges: SegmentMergeWorker,
    private readonly analysis: AnalysisRunner,
  ) {
    this.alias = settings.SEARCH_INDEX;
  }

  async replace(
    indices: readonly string[],
    entries: readonly IndexEntry[],
    version: number,
    { dictionary, version: dictionaryVersion }: VersionedDictionary,
  ): Promise<Unindexable[]> {
    const current = indices.filter((index) => schemaVersionOf(index) === SCHEMA_VERSION);
    const older = indices.filter((index) => schemaVersionOf(index) !== SCHEMA_VERSION);
    const write = async (targets: string[], fields?: string[]): Promise<RejectedDocument[]> => {
      if (targets.length === 0) return [];
      const input = { entries, version, dictionaryVersion, fields };
      const operations = await this.analysis.run('encodeBulk', input, entries.length, dictionary);
      return (
        await Promise.all(targets.map((index) => bulkAllowingRejections(this.connection, index, operations)))
      ).flat();
    };
    const rejected = await Promise.all([
      write(current),
      ...older.map(async (index) => write([index], await this.sharedFieldsOf(index))),
    ]);
    this.merges.recordWrite(current, entries.length);
    return uniqBy(rejected.flat(), ({ id }) => id).map(({ id, reason }) =>
      toUnindexable(id, problem('searchIndex.refusedSku', { detail: reason })),
    );
  }

  async saveCheckpoint(index: string, checkpoint: number): Promise<void> {
    const tombstone = toTombstone({ id: CHECKPOINT_ID, revision: checkpoint });
    await bulk(this.connection, index, [
      versionedWrite(CHECKPOINT_ID, checkpoint),
      JSON.stringify(tombstone),
    ]);
    this.merges.recordWrite([index], 1);
  }

  async getCheckpoint(index: string): Promise<number> {
    const [document] = await this.multiGet({ index, ids: [String(CHECKPOINT_ID)], _source: false });
    return document?._version ?? 0;
  }

  async deleteDocuments(index: string, keys: readonly string[]): Promise<void> {
    await bulk(
      this.connection,
      index,
      keys.map((_id) => ({ delete: { _id } })),
    );
  }

  async refresh(index?: string): Promise<void> {
    const request = index === undefined ? eitherAlias(this.alias) : { index };
    await this.connection.call((client, options) => client.indices.refresh(request, options));
  }

  async *scan(index: string, after?: SkuId, upTo?: SkuId): AsyncIterable<StoredEntry[]> {
    // A page holds one more than a batch of SKUs, so that a range with no extra documents takes one request.
    const size = MAX_BATCH_SKUS + 1;
    const find = async (request: estypes.SearchRequest): Promise<estypes.SearchHit<StoredDocument>[]> => {
      const { hits } = await this.connection.call((client, options) =>
        client.search<StoredDocument>(
          { ...request, index, size, track_total_hits: false, allow_partial_search_results: false },
          options,
        ),
      );
      return hits.hits;
    };
    const hasId = { exists: { field: 'id' } };
    const requests: estypes.SearchRequest[] = [
      { query: { bool: { filter: [hasId, { range: { id: { gt: after, lte: upTo } } }] } }, sort: ['id'] },
      ...(upTo === undefined ? [{ query: { bool: { must_not: hasId } }, sort: ['_doc'] }] : []),
    ];
    for (const request of requests) {
      let sortValues: estypes.SortResults | undefined;
      do {
        const hits = await find({ ...request, search_after: sortValues });
        sortValues = hits[size - 1]?.sort;
        yield hits.map(toStoredEntry);
      } while (sortValues);
    }
  }

  async getStored(index: string, keys: readonly string[]): Promise<StoredEntry[]> {
    return (await this.multiGet<StoredDocument>({ index, ids: [...keys] })).map(toStoredEntry);
  }

  diff(comparisons: readonly DocumentComparison[], dictionary: Dictionary): Promise<string[][]> {
    return this.analysis.run('diffElasticsearch', comparisons, comparisons.length, dictionary);
  }

  async getEntries(index: string, skuIds: readonly SkuId[]): Promise<IndexEntry[]> {
    const request = { index, ids: skuIds.map(String), _source_includes: ['revision', 'goods'] };
    return (await this.multiGet<Partial<IndexEntry>>(request)).map(({ _id, _source }) => ({
      id: Number(_id),
      revision: Number(_source?.revision),
      goods: _source?.goods ?? null,
    }));
  }

  async listIndices(): Promise<IndexInfo[]> {
    const partialAlias = partialAliasOf(this.alias);
    const found = await this.getAliases();
    const all = Object.entries(found).map(([name, { aliases }]) => ({
      name,
      inService: name === this.alias || this.alias in aliases || partialAlias in aliases,
      isPartial: partialAlias in aliases && !(this.alias in aliases),
    }));
    const isOurs = ({ name }: { name: string }): boolean =>
      new RegExp(`^${this.alias}-v\\d+-\\d+$`).test(name);
    const foreign = all.find((index) => index.inService && !isOurs(index));
    if (foreign)
      throw new Error(
        `The name ${this.alias} is taken by the index ${foreign.name}: set SEARCH_INDEX to another.`,
      );
    return all.filter(isOurs);
  }

  /** Always false, because the engine syncs its translog before it acknowledges a write. */
  mayHaveLostWrites(): Promise<boolean> {
    return Promise.resolve(false);
  }

  async predatesServerUpgrade(index: string): Promise<boolean> {
    const last = this.lastScoringCheck;
    if (last?.index === index && performance.now() - last.time < SCORING_CHECK_INTERVAL_MS) return false;
    if (
      needsLegacyScoring(await this.connection.identifyAfresh()) &&
      !hasLegacyScoring(await this.getMapping(index))
    )
      return true;
    this.lastScoringCheck = { index, time: performance.now() };
    return false;
  }

  async createIndex(number: number): Promise<string> {
    const index = newIndexName(this.alias, number);
    const definition = { mappings, settings: indexSettings(this.settings) };
    const request = {
      index,
      ...(needsLegacyScoring(await this.connection.identifyAfresh())
        ? withLegacyScoring(definition)
        : definition),
      aliases: { [writeAliasOf(index)]: {} },
    };
    await this.connection.call((client, options) => client.indices.create(request, options));
    return index;
  }

  async putInService(index: string, completeness: Completeness): Promise<void> {
    const names = [this.alias, partialAliasOf(this.alias)];
    const wanted = completeness === 'complete' ? this.alias : partialAliasOf(this.alias);
    const removals = Object.entries(await this.getAliases()).flatMap(([name, { aliases }]) =>
      names
        .filter((alias) => alias in aliases && !(name === index && alias === wanted))
        .map((alias) => ({ remove: { index: name, alias } })),
    );
    const actions = [{ add: { index, alias: wanted } }, ...removals];
    await this.connection.call((client, options) => client.indices.updateAliases({ actions }, options));
  }

  async dropIndex(index: string): Promise<void> {
    await this.connection.call((client, options) =>
      client.indices.delete({ index, ignore_unavailable: true }, options),
    );
  }

  private getAliases(): Promise<estypes.IndicesGetAliasResponse> {
    return this.connection.call((client, options) =>
      client.indices.getAlias({ index: [this.alias, `${this.alias}-v*`], ignore_unavailable: true }, options),
    );
  }

  private async getMapping(index: string): Promise<estypes.MappingTypeMapping> {
    const found = await this.connection.call((client, options) =>
      client.indices.getMapping({ index }, options),
    );
    return found[index]?.mappings ?? {};
  }

  private async sharedFieldsOf(index: string): Promise<string[]> {
    const fields = this.sharedFields.get(index) ?? fieldsSharedWith(await this.getMapping(index));
    this.sharedFields.set(index, fields);
    return fields;
  }

  private async multiGet<Document>(request: estypes.MgetRequest): Promise<estypes.GetGetResult<Document>[]> {
    const { docs } = await this.connection.call((client, options) => client.mget<Document>(request, options));
    return docs.flatMap((document) => {
      if ('error' in document) throw engineError(503, `a read: ${String(document.error.reason)}`);
      return document.found ? document : [];
    });
  }
}
