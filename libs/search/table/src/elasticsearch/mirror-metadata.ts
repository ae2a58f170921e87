/**
 * A mirror is a copy of a MySQL table in an Elasticsearch index, which `huojia sql` can query. Its metadata is stored in
 * the index's `_meta`, so the property names here are part of the stored format.
 */
import type { EngineConnection } from '@huojia/platform/elasticsearch';
import type { Watermark } from '../sync/change-tracker';
import { NAMESPACE, type MirrorColumn } from './mirror-column';

/** Increase this when the documents change. A mirror with another version is rebuilt. */
export const FORMAT_VERSION = 1;

/** A mirror is updated in place only while all of this stays the same. */
export interface MirrorDefinition {
  format: number;
  /** The MySQL URL, without its password. */
  source: string;
  database: string;
  table: string;
  id: string;
  since?: string;
  /** The offset of the MySQL server's time zone, such as `+08:00`. */
  offset: string;
  columns: MirrorColumn[];
}

export interface MirrorMetadata {
  definition: MirrorDefinition;
  /** The name that the user gave to `huojia table index`. */
  name: string;
  /** The first release copied every column. For its mirrors, this is not true until a user chooses the columns. */
  hasChosenColumns?: boolean;
  mark?: Watermark;
  startedAt: number;
}

export interface Mirror extends MirrorMetadata {
  index: string;
  /** True if the table's alias points to this index, and false while it is being built. */
  isLive: boolean;
}

type TableName = Pick<MirrorDefinition, 'database' | 'table'>;

/** An index name must be in lower case, and cannot contain certain characters. */
export function aliasOf({ database, table }: TableName): string {
  return `${database}_${table}`.toLowerCase().replace(/^[-_+.]|[\s\\/*?"<>|,#:%]/g, '~');
}

export async function listMirrors(engine: EngineConnection): Promise<Mirror[]> {
  const indices = await engine.call((client, options) =>
    client.indices.get({ index: '*-mirror-*', filter_path: ['*.aliases', '*.mappings._meta'] }, options),
  );
  return Object.entries(indices).flatMap(([index, { aliases = {}, mappings }]) => {
    const json = mappings?._meta?.[NAMESPACE] as string | undefined;
    if (json === undefined) return [];
    const metadata = JSON.parse(json) as MirrorMetadata;
    return { ...metadata, index, isLive: aliasOf(metadata.definition) in aliases };
  });
}

export async function listMirrorsOfTable(
  engine: EngineConnection,
  { database, table }: TableName,
): Promise<Mirror[]> {
  const mirrors = await listMirrors(engine);
  return mirrors.filter(({ definition }) => definition.database === database && definition.table === table);
}

/** The metadata is stored as one JSON string, because Elasticsearch would reorder and merge the keys of an object. */
export function toMappingMeta({
  definition,
  name,
  hasChosenColumns,
  mark,
  startedAt,
}: MirrorMetadata): Record<string, string> {
  return { [NAMESPACE]: JSON.stringify({ definition, name, hasChosenColumns, mark, startedAt }) };
}
