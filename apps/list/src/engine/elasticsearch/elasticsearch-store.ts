import type { estypes } from '@elastic/elasticsearch';
import { MAX_BATCH_SKUS, type SkuId, type Unindexable } from '@huojia/contracts';
import {
  bulk,
  bulkAccepted,
  EngineConnection,
  engineError,
  writeAliasOf,
  type RejectedDocument,
} from '@huojia/platform/elasticsearch';
import type { WorkerRegistry } from '@huojia/platform/nest';
import type { OnApplicationBootstrap } from '@nestjs/common';
import { identity, uniqBy } from 'es-toolkit';
import type { Settings } from '../../settings';
import {
  CHECKPOINT_ID,
  IndexStore,
  LAYOUT,
  layoutOf,
  type Completeness,
  type IndexEntry,
  type IndexInfo,
  type StoredEntry,
  type VersionedDictionary,
} from '../index-store';
import { indexSettings, mappings } from './mapping';
import { projectionOnto, type Projection } from './older-schema';
import { eitherAlias, partialAliasOf } from './search-aliases';
import { SegmentUpkeep } from './segment-upkeep';
import { toStoredEntry, type StoredDocument } from './stored-entry';
import { toDocument, toTombstone } from './to-document';

const versionedWrite = (id: number, version: number): string =>
  JSON.stringify({ index: { _id: String(id), version, version_type: 'external' } });

export class ElasticsearchStore extends IndexStore implements OnApplicationBootstrap {
  private readonly alias: string;
  private readonly segments: SegmentUpkeep;
  private readonly projections = new Map<string, Projection>();

  constructor(
    private readonly connection: EngineConnection,
    private readonly settings: Settings,
    workers: WorkerRegistry,
  ) {
    super();
    this.alias = settings.SEARCH_INDEX;
    this.segments = new SegmentUpkeep(connection, workers);
  }

  onApplicationBootstrap(): void {
    this.segments.start();
  }

  async replace(
    indices: readonly string[],
    entries: readonly IndexEntry[],
    ticket: number,
    dictionary: VersionedDictionary,
  ): Promise<Unindexable[]> {
    const current = indices.filter((index) => layoutOf(index) === LAYOUT);
    const older = indices.filter((index) => layoutOf(index) !== LAYOUT);
    const write = async (targets: string[], project: Projection): Promise<RejectedDocument[]> => {
      if (targets.length === 0) return [];
      // As text at once, so that a document's many small parts die young.
      const operations = entries.flatMap((entry) => [
        versionedWrite(entry.id, ticket),
        JSON.stringify(project(toDocument(entry, dictionary))),
      ]);
      return (
        await Promise.all(targets.map((index) => bulkAccepted(this.connection, index, operations)))
      ).flat();
    };
    const refused = await Promise.all([
      write(current, identity),
      ...older.map(async (index) => write([index], await this.projectionFor(index))),
    ]);
    this.segments.noteWritten(current, entries.length);
    return uniqBy(refused.flat(), ({ id }) => id).map(({ id, reason }) => ({
      id,
      reason: `the search engine refuses it (${reason})`,
    }));
  }

  async saveCheckpoint(index: string, checkpoint: number): Promise<void> {
    const tombstone = toTombstone({ id: CHECKPOINT_ID, revision: checkpoint });
    await bulk(this.connection, index, [
      versionedWrite(CHECKPOINT_ID, checkpoint),
      JSON.stringify(tombstone),
    ]);
  }

  async checkpointOf(index: string): Promise<number> {
    const [document] = await this.get({ index, ids: [String(CHECKPOINT_ID)], _source: false });
    return document?._version ?? 0;
  }

  async remove(index: string, keys: readonly string[]): Promise<void> {
    await bulk(
      this.connection,
      index,
      keys.map((_id) => ({ delete: { _id } })),
    );
  }

  async makeVisible(index?: string): Promise<void> {
    const request = index === undefined ? eitherAlias(this.alias) : { index };
    await this.connection.call((client, options) => client.indices.refresh(request, options));
  }

  async *entriesBetween(index: string, after?: SkuId, upTo?: SkuId): AsyncIterable<StoredEntry[]> {
    // One more than a page of SKUs, so that an index with no extra documents needs one call for it.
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
    const walks: estypes.SearchRequest[] = [
      { query: { bool: { filter: [hasId, { range: { id: { gt: after, lte: upTo } } }] } }, sort: ['id'] },
      ...(upTo === undefined ? [{ query: { bool: { must_not: hasId } }, sort: ['_doc'] }] : []),
    ];
    for (const walk of walks) {
      let position: estypes.SortResults | undefined;
      do {
        const hits = await find({ ...walk, search_after: position });
        position = hits[size - 1]?.sort;
        yield hits.map(toStoredEntry);
      } while (position);
    }
  }

  async entriesAt(index: string, keys: readonly string[]): Promise<StoredEntry[]> {
    return (await this.get<StoredDocument>({ index, ids: [...keys] })).map(toStoredEntry);
  }

  async goodsAt(index: string, skuIds: readonly SkuId[]): Promise<IndexEntry[]> {
    const request = { index, ids: skuIds.map(String), _source_includes: ['revision', 'goods'] };
    return (await this.get<Partial<IndexEntry>>(request)).map(({ _id, _source }) => ({
      id: Number(_id),
      revision: Number(_source?.revision),
      goods: _source?.goods ?? null,
    }));
  }

  async indices(): Promise<IndexInfo[]> {
    const partialAlias = partialAliasOf(this.alias);
    const found = await this.aliases();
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

  /** The engine syncs its log before it confirms a write. */
  mayHaveLostWrites(): Promise<boolean> {
    return Promise.resolve(false);
  }

  async create(number: number): Promise<string> {
    const index = `${this.alias}-v${LAYOUT}-${number}`;
    const request = {
      index,
      mappings,
      settings: indexSettings(this.settings),
      aliases: { [writeAliasOf(index)]: {} },
    };
    await this.connection.call((client, options) => client.indices.create(request, options));
    return index;
  }

  async putInService(index: string, completeness: Completeness): Promise<void> {
    const names = [this.alias, partialAliasOf(this.alias)];
    const wanted = completeness === 'complete' ? this.alias : partialAliasOf(this.alias);
    const removals = Object.entries(await this.aliases()).flatMap(([name, { aliases }]) =>
      names
        .filter((alias) => alias in aliases && !(name === index && alias === wanted))
        .map((alias) => ({ remove: { index: name, alias } })),
    );
    const actions = [{ add: { index, alias: wanted } }, ...removals];
    await this.connection.call((client, options) => client.indices.updateAliases({ actions }, options));
  }

  async drop(index: string): Promise<void> {
    await this.connection.call((client, options) =>
      client.indices.delete({ index, ignore_unavailable: true }, options),
    );
  }

  private aliases(): Promise<estypes.IndicesGetAliasResponse> {
    return this.connection.call((client, options) =>
      client.indices.getAlias({ index: [this.alias, `${this.alias}-v*`], ignore_unavailable: true }, options),
    );
  }

  private async projectionFor(index: string): Promise<Projection> {
    let projection = this.projections.get(index);
    if (!projection) {
      const found = await this.connection.call((client, options) =>
        client.indices.getMapping({ index }, options),
      );
      projection = projectionOnto(found[index]?.mappings ?? {});
      this.projections.set(index, projection);
    }
    return projection;
  }

  private async get<Document>(request: estypes.MgetRequest): Promise<estypes.GetGetResult<Document>[]> {
    const { docs } = await this.connection.call((client, options) => client.mget<Document>(request, options));
    return docs.flatMap((document) => {
      if ('error' in document) throw engineError(503, `a read: ${String(document.error.reason)}`);
      return document.found ? document : [];
    });
  }
}
