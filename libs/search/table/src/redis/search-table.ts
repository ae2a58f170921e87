import {
  findCandidates,
  rankByPhrase,
  RedisIndex,
  type Candidate,
  type Texts,
} from '@huojia/search/redis-index';
import { round } from 'es-toolkit';
import { secretColumns } from '../secret-columns';
import { SourceTable } from '../source-table';
import { TableError } from '../table-error';
import { aboutOf, FORMAT, keyOf, toTexts, type SearchedColumns } from './table-index';
import { withRedis } from './with-redis';

/** The phrase is checked on at least this many of the best, and on the rest only if none of those holds it. */
const FIRST_CHECKED = 30;
const MOST_CHECKED = 300;

type Row = Record<string, unknown>;

export interface TableSearchResult {
  total: number;
  hits: { id: unknown; score: number; row: Row }[];
}

export type TableSearch = (query: string, limit: number) => Promise<TableSearchResult>;

interface SearchedTable {
  name: string;
  redis: string;
  /** Given the URL that the table was indexed from, which has no password. */
  mysqlUrl: (source: string) => string;
}

export function withTableSearch<T>(
  { name, redis: redisUrl, mysqlUrl }: SearchedTable,
  work: (search: TableSearch, columns: SearchedColumns) => Promise<T>,
): Promise<T> {
  return withRedis(redisUrl, async (redis) => {
    const index = new RedisIndex(redis, keyOf(name));
    const definition = (await aboutOf(index))?.definition;
    if (!definition)
      throw new TableError(
        `There is no index ${name} in this Redis. Build it with \`huojia table index\`, or ask a mirrored table with \`huojia sql\`.`,
      );
    if (definition.format !== FORMAT)
      throw new TableError(`${name} was built by another release. Run \`huojia table index\` again.`);

    return SourceTable.using({ ...definition, from: mysqlUrl(definition.source) }, (source) => {
      const columns = [definition.title, ...definition.text].map(
        (column) => column && source.column(column).name,
      );
      const withheld = secretColumns(source.columns).filter(
        (name) => name !== source.id.name && !columns.includes(name),
      );
      // A row that was deleted since the last update is left out.
      const withRows = async (
        candidates: readonly Candidate[],
      ): Promise<(Candidate & Texts & { row: Row })[]> => {
        const rows = await source.wholeRows(
          candidates.map(({ id }) => id),
          withheld,
        );
        return candidates.flatMap((candidate) => {
          const row = rows.get(candidate.id);
          return row ? { ...candidate, row, ...toTexts(columns.map((column) => column && row[column])) } : [];
        });
      };
      return work(async (query, limit) => {
        const { total, candidates } = await findCandidates(index, query, MOST_CHECKED);
        let checked = Math.max(FIRST_CHECKED, 2 * limit);
        const read = await withRows(candidates.slice(0, checked));
        let ranked = rankByPhrase(query, read);
        if (!ranked[0]?.holdsPhrase || ranked.length < limit) {
          ranked = rankByPhrase(query, [...read, ...(await withRows(candidates.slice(checked)))]);
          checked = MOST_CHECKED;
        }
        return {
          total: total - (Math.min(checked, candidates.length) - ranked.length),
          hits: ranked
            .slice(0, limit)
            .map(({ row, score }) => ({ id: row[source.id.name], score: round(score, 3), row })),
        };
      }, definition);
    });
  });
}
