import { errors } from '@elastic/elasticsearch';
import { EngineConnection } from '@huojia/platform/elasticsearch';
import { DependencyUnavailableError, splitCredentials } from '@huojia/platform/runtime';
import { attempt } from 'es-toolkit';
import type { Mark } from '../mark';
import { TableError } from '../table-error';
import { OURS, type Mirrored } from './column-types';

/** Raise it when documents change. A mirror of another format is built anew. */
export const FORMAT = 1;

/** A mirror is updated in place only while all of this stays the same. */
export interface Definition {
  format: number;
  /** With no password. */
  source: string;
  database: string;
  table: string;
  id: string;
  since?: string;
  /** Of the server's time zone. */
  offset: string;
  columns: Mirrored[];
}

/** Kept in the index's mapping. */
export interface About {
  definition: Definition;
  /** What the command was told to call it. */
  name: string;
  /** Absent or false for a mirror of the first release, until somebody chooses its columns. */
  hasChosenColumns?: boolean;
  mark?: Mark;
  startedAt: number;
}

export interface Mirror extends About {
  index: string;
  inService: boolean;
}

/** An index's name is in lower case, and has none of a few signs. */
export const aliasOf = ({ database, table }: Pick<Definition, 'database' | 'table'>): string =>
  `${database}_${table}`.toLowerCase().replace(/^[-_+.]|[\s\\/*?"<>|,#:%]/g, '~');

export async function listMirrors(engine: EngineConnection): Promise<Mirror[]> {
  const found = await engine.call((client, options) =>
    client.indices.get({ index: '*-mirror-*', filter_path: ['*.aliases', '*.mappings._meta'] }, options),
  );
  return Object.entries(found).flatMap(([index, { aliases = {}, mappings }]) => {
    const about = mappings?._meta?.[OURS] as string | undefined;
    if (about === undefined) return [];
    const mirror = JSON.parse(about) as About;
    return { ...mirror, index, inService: aliasOf(mirror.definition) in aliases };
  });
}

export async function mirrorsOf(
  engine: EngineConnection,
  { database, table }: Pick<Definition, 'database' | 'table'>,
): Promise<Mirror[]> {
  const mirrors = await listMirrors(engine);
  return mirrors.filter(({ definition }) => definition.database === database && definition.table === table);
}

/** As one text, since the engine reorders and merges what it can read. */
export const toMeta = ({
  definition,
  name,
  hasChosenColumns,
  mark,
  startedAt,
}: About): Record<string, string> => ({
  [OURS]: JSON.stringify({ definition, name, hasChosenColumns, mark, startedAt }),
});

export async function withEngine<T>(url: string, work: (engine: EngineConnection) => Promise<T>): Promise<T> {
  const nodes = url.split(',');
  const isUrl = (node: string): boolean =>
    /^\s*https?:/.test(node) && !attempt(() => splitCredentials(node))[0];
  if (!nodes.every(isUrl))
    throw new TableError(
      '--search needs a URL such as https://USER:PASSWORD@HOST:9200, with its password percent-encoded.',
    );
  try {
    return await work(new EngineConnection(url));
  } catch (error) {
    if (!(error instanceof DependencyUnavailableError || error instanceof errors.ResponseError)) throw error;
    const cause = error.cause instanceof Error ? error.cause : error;
    const problem =
      cause instanceof errors.ResponseError && cause.statusCode === 401
        ? "wrong or missing password. Give it as http://USER:PASSWORD@HOST:PORT, as in a shop's SEARCH_URL."
        : cause.message || 'no answer';
    throw new TableError(
      `The search engine at ${nodes.map((node) => new URL(node).host).join()}: ${problem}`,
    );
  }
}
