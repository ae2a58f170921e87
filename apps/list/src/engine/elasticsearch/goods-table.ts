import { sqlError, type Column, type Dsl, type Table } from '@huojia/search/sql';
import { buildExactPlan, parseQuery, type Lexicon } from '@huojia/search/text';
import { sortBy } from 'es-toolkit';
import { FIELDS, type Field, type FieldType } from '../fields';
import { COLUMN_SYNONYMS } from './column-synonyms';
import { ON_SALE } from './filters';
import { encodeLabel, labelPrefix } from './labels';
import { TYPE_MAPPINGS } from './mapping';
import { toClause } from './plan-clauses';

const MAX_WORDS_LENGTH = 200;

const COLUMN_TYPES: Partial<Record<FieldType, Column['type']>> = {
  boolean: 'boolean',
  time: 'time',
  text: 'text',
};

function toColumn({ name, type }: Field): Column {
  return {
    name,
    synonyms: COLUMN_SYNONYMS[name],
    field: TYPE_MAPPINGS[type].sql ? `goods.${name}` : name,
    type: COLUMN_TYPES[type] ?? 'number',
    ...(type === 'cents' && { decimals: 2 }),
  };
}

const COLUMNS = sortBy(
  FIELDS.filter(({ sqlColumn }) => sqlColumn !== undefined),
  ['sqlColumn'],
).map(toColumn);

/** Describes the index to the SQL translator as the table `goods`. */
export function goodsTable(timeZone: string, lexicon: () => Lexicon): Table {
  return {
    name: 'goods',
    columns: COLUMNS,
    timeZone,
    key: 'id',
    filter: ON_SALE as Dsl,
    fullText(columns, words) {
      const { name = 'title' } = columns.find((column) => column.name !== 'title') ?? {};
      if (name !== 'title') throw sqlError('goodsTable.matchColumn', { column: name });
      if (words.length > MAX_WORDS_LENGTH) throw sqlError('goodsTable.longWords', { max: MAX_WORDS_LENGTH });
      return toClause(buildExactPlan(parseQuery(words, lexicon())).condition) as Dsl;
    },
    attribute: (name, values) =>
      values
        ? { terms: { labels: values.map((value) => encodeLabel([`attrs.${name}`, value])) } }
        : { prefix: { labels: labelPrefix(`attrs.${name}`) } },
  };
}
