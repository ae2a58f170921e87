import { problem } from '@huojia/messages';
import {
  findCandidates,
  rankByPhrase,
  RedisIndex,
  type Candidate,
  type Prose,
} from '@huojia/search/redis-index';
import { round } from 'es-toolkit';
import { findSecretColumns } from '../source/secret-columns';
import { SourceTable, type Row } from '../source/source-table';
import { TableError } from '../table-error';
import { FORMAT_VERSION, readMetadata, type SearchedColumns } from './index-metadata';
import { tableKeys } from './keys';
import { rowToProse } from './row-to-prose';
import { withRedis } from './with-redis';

/** Rescoring reads rows from MySQL, so it starts with a small window and widens it only if none contains the phrase. */
const MIN_RESCORE_WINDOW = 30;
const MAX_RESCORE_WINDOW = 300;

export interface TableSearchResult {
  total: number;
  hits: { id: unknown; score: number; row: Row }[];
}

export type TableSearch = (query: string, limit: number) => Promise<TableSearchResult>;

interface TableSearchOptions {
  /** The name of the index. */
  name: string;
  /** The Redis URL. */
  redis: string;
  /** Returns the URL to read rows from, given the one that the table was indexed from, which has no password. */
  mysqlUrl: (source: string) => string;
}

type LoadRows = (candidates: readonly Candidate[]) => Promise<(Candidate & Prose & { row: Row })[]>;

/** Connects to a table's index and to its MySQL source, and passes the work a function that searches them. */
export function withTableSearch<T>(
  { name, redis: redisUrl, mysqlUrl }: TableSearchOptions,
  work: (search: TableSearch, columns: SearchedColumns) => Promise<T>,
): Promise<T> {
  return withRedis(redisUrl, async (redis) => {
    const index = new RedisIndex(redis, tableKeys(name).live);
    const definition = (await readMetadata(index))?.definition;
    if (!definition) throw new TableError(problem('tableIndex.notFound', { kind: 'toSearch', name }));
    if (definition.format !== FORMAT_VERSION)
      throw new TableError(problem('tableIndex.notFound', { kind: 'oldIndex', name }));
    return SourceTable.use({ ...definition, from: mysqlUrl(definition.source) }, (source) =>
      work(createSearch(index, source, definition), definition),
    );
  });
}

function createSearch(index: RedisIndex, source: SourceTable, columns: SearchedColumns): TableSearch {
  const loadRows = createRowLoader(source, columns);
  return async (query, limit) => {
    const { total, candidates } = await findCandidates(index, query, MAX_RESCORE_WINDOW);
    let windowSize = Math.max(MIN_RESCORE_WINDOW, 2 * limit);
    const firstRows = await loadRows(candidates.slice(0, windowSize));
    let ranked = rankByPhrase(query, firstRows);
    if (!ranked[0]?.containsPhrase || ranked.length < limit) {
      ranked = rankByPhrase(query, [...firstRows, ...(await loadRows(candidates.slice(windowSize)))]);
      windowSize = MAX_RESCORE_WINDOW;
    }
    const deletedCount = Math.min(windowSize, candidates.length) - ranked.length;
    return {
      total: total - deletedCount,
      hits: ranked
        .slice(0, limit)
        .map(({ row, score }) => ({ id: row[source.idColumn.name], score: round(score, 3), row })),
    };
  };
}

/** The loader leaves out any candidate whose row has been deleted since the index was last updated. */
function createRowLoader(source: SourceTable, { title, text }: SearchedColumns): LoadRows {
  const searched = [title, ...text].map((column) => column && source.getColumn(column).name);
  const hidden = findSecretColumns(source.columns).filter(
    (name) => name !== source.idColumn.name && !searched.includes(name),
  );
  return async (candidates) => {
    const ids = candidates.map(({ id }) => id);
    const rows = await source.findRows(ids, hidden);
    return candidates.flatMap((candidate) => {
      const row = rows.get(candidate.id);
      return row ? { ...candidate, row, ...rowToProse(searched.map((column) => column && row[column])) } : [];
    });
  };
}
