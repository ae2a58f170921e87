/** How a mirrored column is mapped in Elasticsearch, and how SQL sees it. */
import type { estypes } from '@elastic/elasticsearch';
import type { Column } from '@huojia/search/sql';
import {
  fieldNameOf,
  hasExactField,
  hasMicroseconds,
  isWideNumber,
  NAMESPACE,
  type MirrorColumn,
} from './mirror-column';

/** A copy of the document's `_id` that can be sorted, for listing all ids with `search_after`. */
export const ID_FIELD = `${NAMESPACE}.key`;
/** Luxon's tokens for 0 to 3 digits of fractional seconds. */
const FRACTION_FORMATS = ['', '.uuu', '.uu', '.SSS'];

type Properties = Record<string, estypes.MappingProperty>;

export function toMappingProperties(columns: readonly MirrorColumn[]): Properties {
  const ordinary = columns.map((column) => [fieldNameOf(column), ordinaryMapping(column)] as const);
  const exact = columns
    .filter(hasExactField)
    .map((column) => [fieldNameOf(column), exactMapping(column)] as const);
  return {
    ...Object.fromEntries(ordinary),
    [NAMESPACE]: {
      properties: { key: { type: 'keyword' }, exact: { properties: Object.fromEntries(exact) } },
    },
  };
}

export function toSqlColumn(column: MirrorColumn): Column {
  const { name, kind, type, decimals, isLarge } = column;
  const ordinary = { name, field: fieldNameOf(column) };
  const exact = { name, field: `${NAMESPACE}.exact.${ordinary.field}`, decimals };
  if (kind === 'text') return { ...ordinary, type: 'text', isUnindexed: isLarge };
  if (isLarge) return { ...exact, type: 'wide' };
  if (kind === 'float') return { ...ordinary, type: 'float' };
  if (kind === 'decimal') return { ...exact, type: 'number' };
  if (kind === 'whole') return { ...ordinary, type: 'number' };
  const format =
    type === 'date' ? 'yyyy-MM-dd' : `yyyy-MM-dd HH:mm:ss${FRACTION_FORMATS[Math.min(decimals, 3)] ?? ''}`;
  const asDate: Column = { ...ordinary, type: 'time', format };
  return hasMicroseconds(column) ? { ...exact, type: 'wide', decimals: 0, asDate } : asDate;
}

function ordinaryMapping({ kind, isLarge }: MirrorColumn): estypes.MappingProperty {
  if (kind === 'text')
    return isLarge ? { type: 'keyword', index: false, doc_values: false } : { type: 'keyword' };
  if (kind === 'time') return { type: 'date' };
  return isLarge ? { type: 'keyword' } : { type: kind === 'whole' ? 'long' : 'double' };
}

function exactMapping(column: MirrorColumn): estypes.MappingProperty {
  return { type: isWideNumber(column) || hasMicroseconds(column) ? 'keyword' : 'long' };
}
