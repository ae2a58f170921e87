import type { estypes } from '@elastic/elasticsearch';
import type { TextField } from '@huojia/search/text';
import type { Settings } from '../../settings';
import { FIELDS, type FieldType } from '../fields';
import { BM25, PAGING_WINDOW } from '../search-engine';

type Properties = Record<string, estypes.MappingProperty>;

const filterOnly = { type: 'keyword', doc_values: false } as const;
const facetOnly = { type: 'keyword', index: false } as const;
// Text arrives already analysed by libs/search/text, so no engine plugin is needed.
const scored = { type: 'text', analyzer: 'whitespace', index_options: 'freqs' } as const;

/**
 * How each type of field is mapped. `search` is a top-level field, which searches filter and sort by. `sql` is a field
 * under `goods`, for a type whose top-level field is missing or cannot serve SQL.
 */
export const TYPE_MAPPINGS: Record<FieldType, Partial<Record<'search' | 'sql', estypes.MappingProperty>>> = {
  id: { search: { type: 'long' } },
  count: { search: { type: 'long' } },
  cents: { search: { type: 'long' } },
  boolean: { search: { type: 'boolean' } },
  reference: { search: filterOnly, sql: { type: 'long' } },
  time: { search: { type: 'long', index: false }, sql: { type: 'date' } },
  text: { sql: { type: 'keyword' } },
  tags: { search: filterOnly },
  attributes: { search: filterOnly },
};

export const analysedFields: Record<TextField, estypes.MappingProperty> = {
  titleUnits: scored,
  titlePairs: scored,
  titleWords: scored,
  sounds: scored,
  grams: filterOnly,
  details: filterOnly,
  names: filterOnly,
  code: filterOnly,
  fittedTo: filterOnly,
  initials: filterOnly,
  spellings: filterOnly,
  endings: filterOnly,
  concepts: filterOnly,
};

function propertiesFor(use: 'search' | 'sql'): Properties {
  const properties: Properties = {};
  for (const { name, type, facets = [], sqlColumn } of FIELDS) {
    if (use === 'sql' && sqlColumn === undefined) continue;
    const property = TYPE_MAPPINGS[type][use];
    if (property) properties[name] = property;
    if (use === 'search') for (const facet of facets) properties[facet.name] = facetOnly;
  }
  return properties;
}

export const mappings: estypes.MappingTypeMapping = {
  dynamic: 'strict',
  properties: {
    goods: { dynamic: false, properties: propertiesFor('sql') },
    packed: { type: 'binary', doc_values: true },
    productKey: { type: 'long', index: false },
    dictionaryVersion: { type: 'long' },
    // The static boost.
    standing: { type: 'float', index: false },
    revision: { type: 'long', index: false },
    onSale: { type: 'boolean', doc_values: false },
    labels: { type: 'keyword' },
    attrKeys: { type: 'keyword' },
    // The tokens of all the text with their positions, for phrase queries.
    runs: { type: 'text', analyzer: 'whitespace', norms: false },
    ...propertiesFor('search'),
    ...analysedFields,
  },
};

export function indexSettings({ SEARCH_SHARDS, SEARCH_REPLICAS }: Settings): estypes.IndicesIndexSettings {
  return {
    number_of_shards: SEARCH_SHARDS,
    ...(SEARCH_REPLICAS === undefined
      ? { auto_expand_replicas: '0-1' }
      : { number_of_replicas: SEARCH_REPLICAS }),
    // Index sorting keeps the goods that one search finds close together in memory, where they are counted faster.
    sort: { field: ['goods.category2Id', 'goods.category3Id', 'goods.title'] },
    similarity: { default: { type: 'BM25', ...BM25 } },
    // `IndexRefresher` refreshes after writes. This interval covers an instance that died before refreshing.
    refresh_interval: '10s',
    // The last page starts inside the window and may end beyond it.
    max_result_window: PAGING_WINDOW * 2,
  };
}
