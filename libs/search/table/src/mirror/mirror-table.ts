import type { estypes } from '@elastic/elasticsearch';
import { bulk, engineError, writeAliasOf, type EngineConnection } from '@huojia/platform/elasticsearch';
import { rowsToRefresh, type Copy, type ProgressReporter } from '../catch-up';
import { ChangeTimes } from '../mark';
import { SourceTable, withoutPassword, type SourceOptions } from '../source-table';
import { TableError } from '../table-error';
import { chooseColumns, type ColumnChoice } from './choose-columns';
import { OURS, surveyColumns, toDocument, toExpression, toMapping } from './column-types';
import {
  aliasOf,
  FORMAT,
  mirrorsOf,
  toMeta,
  withEngine,
  type About,
  type Definition,
  type Mirror,
} from './mirrors';

const IDS_PER_PAGE = 5000;
const BULK_CHARACTERS = 4_000_000;
/** A draft that is older has rows that are long out of date. */
const DRAFT_MS = 86_400_000;

interface MirrorJob extends SourceOptions, ColumnChoice {
  name: string;
  search: string;
  overlap: number;
}

/** Gives the number of rows in the mirror. */
export function mirrorTable(job: MirrorJob, reporter: ProgressReporter): Promise<number> {
  return SourceTable.using(job, (source) =>
    withEngine(job.search, async (engine) => {
      await source.checkId();
      const times = job.since ? new ChangeTimes(source, job.since, job.overlap) : undefined;
      const mirrors = await mirrorsOf(engine, { database: source.database, table: job.table });
      const { names: chosen, areChosen } = await chooseColumns(source, job, mirrors, reporter);
      const columns = await surveyColumns(source, chosen);
      const leftOut = chosen.filter((name) => !columns.some((column) => column.name === name));
      if (leftOut.length > 0) reporter.log(`Left out for their types: ${leftOut.join(', ')}`);
      const [[zone] = []] = await source.query(
        "SELECT TIME_FORMAT(TIMEDIFF(NOW(), UTC_TIMESTAMP()), '%H:%i')",
      );
      const definition: Definition = {
        format: FORMAT,
        source: withoutPassword(job.from),
        database: source.database,
        table: job.table,
        id: source.id.name,
        since: times?.name,
        offset: String(zone).replace(/^\d/, '+$&'),
        columns,
      };
      if (job.table.toLowerCase() === 'goods')
        reporter.log(`In SQL, write ${aliasOf(definition)}: goods means the shop's own.`);
      const about: About = { definition, name: job.name, hasChosenColumns: areChosen, startedAt: Date.now() };
      return new Mirroring(about, source, engine, times).run(reporter);
    }),
  );
}

class Mirroring {
  private readonly alias: string;

  constructor(
    private readonly about: About,
    private readonly source: SourceTable,
    private readonly engine: EngineConnection,
    private readonly times?: ChangeTimes,
  ) {
    this.alias = aliasOf(about.definition);
  }

  async run(reporter: ProgressReporter): Promise<number> {
    const { engine, alias, source } = this;
    const mirrors = await this.ownMirrors();
    const target = mirrors.find((mirror) => this.canGoOnWith(mirror)) ?? (await this.create());
    const { index } = target;
    const mark = await this.times?.mark(target.mark);
    const show = (): Promise<unknown> =>
      engine.call((client, options) => client.indices.refresh({ index }, options));
    const [total] = await source.summarise(['COUNT(*)']);
    await show();
    let done = 0;
    for await (const ids of rowsToRefresh(source, this.copyIn(target), this.times)) {
      await this.refresh(index, ids);
      if (!target.inService)
        reporter.progress('mirroring', Math.min((done += ids.length), Number(total)), Number(total));
    }
    await show();

    await engine.call((client, options) =>
      client.indices.putMapping({ index, _meta: toMeta({ ...this.about, mark }) }, options),
    );
    const others = (await this.ownMirrors()).filter((mirror) => mirror.index !== index);
    const actions = [
      { add: { index, alias } },
      ...others.map((other) => ({ remove_index: { index: other.index } })),
    ];
    await engine.call((client, options) => client.indices.updateAliases({ actions }, options));
    return (await engine.call((client, options) => client.count({ index }, options))).count;
  }

  private canGoOnWith({ definition, inService, startedAt }: Mirror): boolean {
    const isWorthIt = inService ? definition.since !== undefined : Date.now() - startedAt < DRAFT_MS;
    return isWorthIt && JSON.stringify(definition) === JSON.stringify(this.about.definition);
  }

  private async ownMirrors(): Promise<Mirror[]> {
    const mirrors = await mirrorsOf(this.engine, this.about.definition);
    const isTaken = await this.engine.call((client, options) =>
      client.indices.exists({ index: this.alias }, options),
    );
    if (isTaken && !mirrors.some(({ inService }) => inService))
      throw new TableError(
        `The engine already has an index ${this.alias}, which is not a mirror of this table.`,
      );
    return mirrors;
  }

  private async create(): Promise<Mirror> {
    const about: About = { ...this.about, mark: await this.times?.mark() };
    const index = `${this.alias}-mirror-${about.startedAt}`;
    const request: estypes.IndicesCreateRequest = {
      index,
      aliases: { [writeAliasOf(index)]: {} },
      // Each of InnoDB's 1,017 columns may have a twin.
      settings: { auto_expand_replicas: '0-1', refresh_interval: '30s', 'mapping.total_fields.limit': 2100 },
      mappings: { dynamic: 'strict', _meta: toMeta(about), properties: toMapping(about.definition.columns) },
    };
    await this.engine.call((client, options) => client.indices.create(request, options));
    return { ...about, index, inService: false };
  }

  private copyIn({ index, mark }: Mirror): Copy {
    const { engine } = this;
    return {
      mark,
      async *ids() {
        for (let after: estypes.SortResults | undefined; ;) {
          const request = {
            index,
            size: IDS_PER_PAGE,
            sort: [`${OURS}.key`],
            search_after: after,
            _source: false,
          };
          const { hits } = await engine.call((client, options) =>
            client.search(
              { ...request, track_total_hits: false, allow_partial_search_results: false },
              options,
            ),
          );
          yield hits.hits.map(({ sort }) => String(sort?.[0]));
          after = hits.hits[IDS_PER_PAGE - 1]?.sort;
          if (!after) return;
        }
      },
      async holds(ids) {
        if (ids.length === 0) return [];
        const { docs } = await engine.call((client, options) =>
          client.mget({ index, ids: [...ids], _source: false }, options),
        );
        return docs.map((document) => {
          if ('error' in document) throw engineError(503, `a read: ${String(document.error.reason)}`);
          return document.found;
        });
      },
    };
  }

  /** The version is MySQL's clock before the read, so that of two commands at once the later read wins. */
  private async refresh(index: string, ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const { columns, offset } = this.about.definition;
    const [[version] = []] = await this.source.query(
      'SELECT CAST(UNIX_TIMESTAMP(NOW(6)) * 1000000 AS SIGNED)',
    );
    const lines: string[] = [];
    let characters = 0;
    for await (const rows of this.source.cellsOf(ids, columns.map(toExpression))) {
      for (const [_id, cells] of rows) {
        lines.push(
          JSON.stringify({ [cells ? 'index' : 'delete']: { _id, version, version_type: 'external' } }),
        );
        if (cells) lines.push(JSON.stringify(toDocument(_id, cells, columns, offset)));
        characters += lines.at(-1)?.length ?? 0;
        if (characters < BULK_CHARACTERS) continue;
        await bulk(this.engine, index, lines.splice(0));
        characters = 0;
      }
    }
    await bulk(this.engine, index, lines);
  }
}
