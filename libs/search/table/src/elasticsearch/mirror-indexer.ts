import type { estypes } from '@elastic/elasticsearch';
import { problem } from '@huojia/messages';
import { bulk, writeAliasOf, type EngineConnection } from '@huojia/platform/elasticsearch';
import type { ProgressReporter } from '../progress-reporter';
import type { SourceTable } from '../source/source-table';
import type { ChangeTracker } from '../sync/change-tracker';
import { findStaleIds } from '../sync/find-stale-ids';
import { TableError } from '../table-error';
import { toMappingProperties } from './mapping';
import {
  aliasOf,
  listMirrorsOfTable,
  toMappingMeta,
  type Mirror,
  type MirrorMetadata,
} from './mirror-metadata';
import { toSyncTarget } from './mirror-sync-target';
import { rowToDocument, toSelectExpression } from './row-to-document';

const MAX_BULK_CHARACTERS = 4_000_000;
/** An interrupted build is not resumed after this long, because its rows would be too stale. */
const MAX_RESUME_AGE_MS = 86_400_000;
/** InnoDB allows 1,017 columns, and each of them may also have an exact field. */
const MAX_FIELDS = 2100;

/** One run of `huojia table index` on Elasticsearch. It updates the live index, or builds one and swaps the alias. */
export class MirrorIndexer {
  private readonly alias: string;

  constructor(
    private readonly metadata: MirrorMetadata,
    private readonly source: SourceTable,
    private readonly engine: EngineConnection,
    private readonly tracker?: ChangeTracker,
  ) {
    this.alias = aliasOf(metadata.definition);
  }

  /** Returns the number of rows in the mirror. */
  async run(reporter: ProgressReporter): Promise<number> {
    const { engine, source } = this;
    const mirrors = await this.listOwnMirrors();
    const target = mirrors.find((mirror) => this.canReuse(mirror)) ?? (await this.createIndex());
    const { index } = target;
    // The watermark is read before the rows and saved after them, so that no change can be missed.
    const watermark = await this.tracker?.readWatermark(target.mark);
    const [rowCount] = await source.aggregate(['COUNT(*)']);
    const total = Number(rowCount);

    // The ids are listed by a search, which must see all that an interrupted run has written.
    await this.refresh(index);
    let done = 0;
    for await (const ids of findStaleIds(source, toSyncTarget(engine, target), this.tracker)) {
      await this.indexRows(index, ids);
      done += ids.length;
      if (!target.isLive) reporter.progress('mirroring', Math.min(done, total), total);
    }
    await this.refresh(index);

    const _meta = toMappingMeta({ ...this.metadata, mark: watermark });
    await engine.call((client, options) => client.indices.putMapping({ index, _meta }, options));
    await this.swapAlias(index);
    return (await engine.call((client, options) => client.count({ index }, options))).count;
  }

  /**
   * A live index can be updated only if changes are tracked. An interrupted build can be resumed while it is
   * recent.
   */
  private canReuse({ definition, isLive, startedAt }: Mirror): boolean {
    const canCatchUp = isLive ? definition.since !== undefined : Date.now() - startedAt < MAX_RESUME_AGE_MS;
    return canCatchUp && JSON.stringify(definition) === JSON.stringify(this.metadata.definition);
  }

  /** Also checks that the alias does not belong to anything else. */
  private async listOwnMirrors(): Promise<Mirror[]> {
    const mirrors = await listMirrorsOfTable(this.engine, this.metadata.definition);
    const aliasExists = await this.engine.call((client, options) =>
      client.indices.exists({ index: this.alias }, options),
    );
    if (aliasExists && !mirrors.some(({ isLive }) => isLive))
      throw new TableError(problem('tableIndex.conflict', { kind: 'nameTaken', name: this.alias }));
    return mirrors;
  }

  private async createIndex(): Promise<Mirror> {
    const metadata: MirrorMetadata = { ...this.metadata, mark: await this.tracker?.readWatermark() };
    const index = `${this.alias}-mirror-${metadata.startedAt}`;
    const request: estypes.IndicesCreateRequest = {
      index,
      aliases: { [writeAliasOf(index)]: {} },
      settings: {
        auto_expand_replicas: '0-1',
        refresh_interval: '30s',
        'mapping.total_fields.limit': MAX_FIELDS,
      },
      mappings: {
        dynamic: 'strict',
        _meta: toMappingMeta(metadata),
        properties: toMappingProperties(metadata.definition.columns),
      },
    };
    await this.engine.call((client, options) => client.indices.create(request, options));
    return { ...metadata, index, isLive: false };
  }

  private async indexRows(index: string, ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const { columns, offset } = this.metadata.definition;
    // The external version is MySQL's clock before the read, so that of two concurrent runs the later read wins.
    const version = await this.source.getServerMicroseconds();
    const lines: string[] = [];
    let characters = 0;
    for await (const rows of this.source.selectInBatches(ids, columns.map(toSelectExpression))) {
      for (const [id, values] of rows) {
        const action = values ? 'index' : 'delete';
        lines.push(JSON.stringify({ [action]: { _id: id, version, version_type: 'external' } }));
        if (values) lines.push(JSON.stringify(rowToDocument(id, values, columns, offset)));
        characters += lines.at(-1)?.length ?? 0;
        if (characters >= MAX_BULK_CHARACTERS) {
          await bulk(this.engine, index, lines.splice(0));
          characters = 0;
        }
      }
    }
    await bulk(this.engine, index, lines);
  }

  private async refresh(index: string): Promise<void> {
    await this.engine.call((client, options) => client.indices.refresh({ index }, options));
  }

  /** Atomically points the alias to the index, and deletes the table's other mirrors. */
  private async swapAlias(index: string): Promise<void> {
    const others = (await this.listOwnMirrors()).filter((mirror) => mirror.index !== index);
    const actions = [
      { add: { index, alias: this.alias } },
      ...others.map((other) => ({ remove_index: { index: other.index } })),
    ];
    await this.engine.call((client, options) => client.indices.updateAliases({ actions }, options));
  }
}
