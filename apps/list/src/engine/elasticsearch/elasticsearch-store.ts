import type { estypes } from '@elastic/elasticsearch';
import { bulk, EngineConnection, engineError, writeAliasOf } from '@huojia/elasticsearch';
import { MAX_BATCH_SKUS, type SkuId } from '@huojia/model';
import type { OnApplicationBootstrap } from '@nestjs/common';
import type { Settings } from '../../settings';
import {
  IndexStore,
  LAYOUT,
  type IndexEntry,
  type StoredEntry,
  type VersionedDictionary,
} from '../index-store';
import { indexSettings, mappings } from './mapping';
import { SegmentUpkeep } from './segment-upkeep';
import { toStoredEntry, type StoredDocument } from './stored-entry';
import { toDocument } from './to-document';

export class ElasticsearchStore extends IndexStore implements OnApplicationBootstrap {
  private readonly alias: string;
  private readonly segments: SegmentUpkeep;

  constructor(
    private readonly connection: EngineConnection,
    private readonly settings: Settings,
  ) {
    super();
    this.alias = settings.SEARCH_INDEX;
    this.segments = new SegmentUpkeep(connection);
  }

  onApplicationBootstrap(): void {
    this.segments.start();
  }

  async replace(
    indices: readonly string[],
    entries: readonly IndexEntry[],
    ticket: number,
    dictionary: VersionedDictionary,
  ): Promise<void> {
    // As text at once, so that a document's many small parts die young.
    const operations = entries.flatMap((entry) => [
      JSON.stringify({ index: { _id: String(entry.id), version: ticket, version_type: 'external' } }),
      JSON.stringify(toDocument(entry, dictionary)),
    ]);
    await Promise.all(indices.map((index) => bulk(this.connection, index, operations)));
    this.segments.noteWritten(indices, entries.length);
  }

  async remove(index: string, keys: readonly string[]): Promise<void> {
    await bulk(
      this.connection,
      index,
      keys.map((_id) => ({ delete: { _id } })),
    );
  }

  async makeVisible(index = this.alias): Promise<void> {
    await this.connection.call((client, options) => client.indices.refresh({ index }, options));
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

  async indices(): Promise<{ name: string; inService: boolean }[]> {
    const found = await this.connection.call((client, options) =>
      client.indices.getAlias({ index: [this.alias, `${this.alias}-v*`], ignore_unavailable: true }, options),
    );
    const all = Object.entries(found).map(([name, { aliases }]) => ({
      name,
      inService: name === this.alias || this.alias in aliases,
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

  async putInService(index: string): Promise<void> {
    const { alias } = this;
    const others = (await this.indices()).filter(({ name, inService }) => inService && name !== index);
    const actions = [
      { add: { index, alias } },
      ...others.map(({ name }) => ({ remove: { index: name, alias } })),
    ];
    await this.connection.call((client, options) => client.indices.updateAliases({ actions }, options));
  }

  async drop(index: string): Promise<void> {
    await this.connection.call((client, options) =>
      client.indices.delete({ index, ignore_unavailable: true }, options),
    );
  }

  private async get<Document>(request: estypes.MgetRequest): Promise<estypes.GetGetResult<Document>[]> {
    const { docs } = await this.connection.call((client, options) => client.mget<Document>(request, options));
    return docs.flatMap((document) => {
      if ('error' in document) throw engineError(503, `a read: ${String(document.error.reason)}`);
      return document.found ? document : [];
    });
  }
}
