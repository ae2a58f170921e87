import { problem } from '@huojia/messages';
import type { ProgressReporter } from '../progress-reporter';
import { withoutPassword } from '../source/connection';
import { SourceTable, type SourceOptions } from '../source/source-table';
import { ChangeTracker } from '../sync/change-tracker';
import { chooseColumns, type ColumnOptions } from './choose-columns';
import { inspectColumns } from './mirror-column';
import { MirrorIndexer } from './mirror-indexer';
import { aliasOf, FORMAT_VERSION, listMirrorsOfTable, type MirrorDefinition } from './mirror-metadata';
import { withElasticsearch } from './with-elasticsearch';

interface MirrorJob extends SourceOptions, ColumnOptions {
  /** Another name by which SQL can refer to the mirror. */
  name: string;
  /** The Elasticsearch URL. */
  search: string;
  /** How many seconds to look back for transactions that commit late. */
  overlap: number;
}

/** Builds or updates a table's mirror in Elasticsearch, and returns the number of rows in it. */
export function mirrorTable(job: MirrorJob, reporter: ProgressReporter): Promise<number> {
  return SourceTable.use(job, (source) =>
    withElasticsearch(job.search, async (engine) => {
      await source.validateIdColumn();
      const tracker = job.since ? new ChangeTracker(source, job.since, job.overlap) : undefined;
      const mirrors = await listMirrorsOfTable(engine, { database: source.database, table: job.table });
      const { names, isChosenByUser } = await chooseColumns(source, job, mirrors, reporter);
      const columns = await inspectColumns(source, names);
      const unsupported = names.filter((name) => !columns.some((column) => column.name === name));
      if (unsupported.length > 0)
        reporter.warn(problem('tableIndex.warning', { kind: 'unsupportedTypes', columns: unsupported }));

      // Definitions are compared as JSON, so reordering these properties would rebuild every mirror.
      const definition: MirrorDefinition = {
        format: FORMAT_VERSION,
        source: withoutPassword(job.from),
        database: source.database,
        table: job.table,
        id: source.idColumn.name,
        since: tracker?.columnName,
        offset: await source.getUtcOffset(),
        columns,
      };
      if (job.table.toLowerCase() === 'goods')
        reporter.warn(problem('tableIndex.warning', { kind: 'namedGoods', alias: aliasOf(definition) }));
      const metadata = {
        definition,
        name: job.name,
        hasChosenColumns: isChosenByUser,
        startedAt: Date.now(),
      };
      return new MirrorIndexer(metadata, source, engine, tracker).run(reporter);
    }),
  );
}
