/** Classifies MySQL's columns for a mirror, and names the fields that store them. */
import { quoteName, type SourceColumn, type SourceTable } from '../source/source-table';

/** Lucene's limit on the size of one term. */
export const MAX_TERM_BYTES = 32_766;
/** A double holds any number of up to this many digits exactly. */
export const MAX_DOUBLE_DIGITS = 15;
/** The object in each document that holds the mirror's own fields, and the key of its metadata in `_meta`. */
export const NAMESPACE = 'huojia';

const TYPES_BY_KIND = {
  whole: 'tinyint smallint mediumint int bigint year bit',
  decimal: 'decimal',
  float: 'float double',
  time: 'date datetime timestamp',
  text: 'char varchar tinytext text mediumtext longtext enum set json time uuid inet4 inet6',
};
const POSSIBLY_LARGE_TYPES = [
  'bigint',
  'bit',
  'decimal',
  'varchar',
  'text',
  'mediumtext',
  'longtext',
  'json',
];

/**
 * Elasticsearch takes a dot for nesting and a star for a wildcard, and reserves names that start with an underscore. The
 * last alternative matches the first letter of a column that is named like the namespace.
 */
const NEEDS_ESCAPING = new RegExp(`[.*%[\\]]|^_|^(?=${NAMESPACE}$).`, 'g');

type ColumnKind = keyof typeof TYPES_BY_KIND;

/** This is stored in the mirror's metadata, so its property names are part of the format. */
export interface MirrorColumn extends Pick<SourceColumn, 'name' | 'type' | 'decimals'> {
  kind: ColumnKind;
  /** True if some value has more digits than a double holds, or more bytes than a term may have. */
  isLarge: boolean;
}

/** Binary and spatial columns cannot be mirrored. */
export const canBeMirrored = ({ type }: SourceColumn): boolean => kindOf(type) !== undefined;

export const hasMicroseconds = ({ kind, decimals }: MirrorColumn): boolean => kind === 'time' && decimals > 3;
export const isWideNumber = ({ kind, isLarge }: MirrorColumn): boolean => isLarge && kind !== 'text';

/** A value that its ordinary field would round is stored again, exactly, under `huojia.exact`. SQL reads that field. */
export const hasExactField = (column: MirrorColumn): boolean =>
  column.kind === 'decimal' || isWideNumber(column) || hasMicroseconds(column);

export function fieldNameOf({ name }: MirrorColumn): string {
  return name.replace(NEEDS_ESCAPING, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

/**
 * Returns those of the named columns that can be mirrored, in the table's order. It scans the table for
 * large values.
 */
export async function inspectColumns(source: SourceTable, names: readonly string[]): Promise<MirrorColumn[]> {
  const columns = source.columns.flatMap(({ name, type, decimals }) => {
    const kind = kindOf(type);
    return kind && names.includes(name)
      ? { name, type, decimals: kind === 'float' ? 0 : decimals, kind }
      : [];
  });
  const isLargeExpressions = columns.map(({ name, type, decimals, kind }) => {
    if (!POSSIBLY_LARGE_TYPES.includes(type)) return '0';
    if (kind === 'text') return `MAX(LENGTH(CONVERT(${quoteName(name)} USING utf8mb4))) > ${MAX_TERM_BYTES}`;
    return `MAX(ABS(${quoteName(name)} * 1e0)) >= 1e${MAX_DOUBLE_DIGITS - decimals}`;
  });
  // COUNT(*) makes the query return one row even when every other expression is a constant.
  const results = await source.aggregate([...isLargeExpressions, 'COUNT(*)']);
  return columns.map((column, index) => ({ ...column, isLarge: results[index] === 1 }));
}

function kindOf(type: string): ColumnKind | undefined {
  return (Object.keys(TYPES_BY_KIND) as ColumnKind[]).find((kind) =>
    TYPES_BY_KIND[kind].split(' ').includes(type),
  );
}
