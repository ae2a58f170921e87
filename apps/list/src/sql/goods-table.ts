import { SqlError, type Column, type Dsl, type Table } from '@huojia/search/sql';
import { buildExactPlan, parseQuery, type Lexicon } from '@huojia/search/text';
import { ON_SALE } from '../engine/elasticsearch/filters';
import { labelPrefix, writeLabel } from '../engine/elasticsearch/labels';
import { toClause } from '../engine/elasticsearch/plan-clauses';

const MAX_WORDS_LENGTH = 200;

const ownField = (name: string, type: Column['type'] = 'number'): Column => ({ name, field: name, type });
const ofGoods = (name: string, type: Column['type'] = 'text'): Column => ({
  name,
  field: `goods.${name}`,
  type,
});

const COLUMNS: Column[] = [
  ownField('id'),
  ownField('spuId'),
  ofGoods('skuCode'),
  ofGoods('title'),
  { ...ownField('price'), decimals: 2 },
  ofGoods('tmId', 'number'),
  ofGoods('tmName'),
  ...[1, 2, 3].flatMap((level) => [ofGoods(`category${level}Id`, 'number'), ofGoods(`category${level}Name`)]),
  ownField('inStock', 'boolean'),
  ownField('saleCount'),
  ownField('commentCount'),
  ownField('hotScore'),
  ofGoods('createTime', 'time'),
  ofGoods('defaultImg'),
  ofGoods('tmLogoUrl'),
];

export function goodsTable(timeZone: string, lexicon: () => Lexicon): Table {
  return {
    name: 'goods',
    columns: COLUMNS,
    timeZone,
    key: 'id',
    filter: ON_SALE as Dsl,
    fullText(columns, words) {
      const { name = 'title' } = columns.find((column) => column.name !== 'title') ?? {};
      if (name !== 'title') throw new SqlError(`MATCH searches title. For ${name}, use LIKE`);
      if (words.length > MAX_WORDS_LENGTH)
        throw new SqlError(`AGAINST takes at most ${MAX_WORDS_LENGTH} characters`);
      const query = parseQuery(words, lexicon());
      return query.parts.length === 0
        ? { match_none: {} }
        : (toClause(buildExactPlan(query).condition) as Dsl);
    },
    attribute: (name, values) =>
      values
        ? { terms: { labels: values.map((value) => writeLabel([`attrs.${name}`, value])) } }
        : { prefix: { labels: labelPrefix(`attrs.${name}`) } },
  };
}
