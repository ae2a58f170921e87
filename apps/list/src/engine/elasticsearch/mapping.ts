import type { estypes } from '@elastic/elasticsearch';
import type { TextField } from '@huojia/search/text';
import type { Settings } from '../../settings';
import { BM25, PAGING_WINDOW } from '../search-engine';

const filterOnly = { type: 'keyword', doc_values: false } as const;
const facetOnly = { type: 'keyword', index: false } as const;
// Text arrives already analysed by libs/search/text, so no engine plugin is needed.
const ranked = { type: 'text', analyzer: 'whitespace', index_options: 'freqs' } as const;

const textFields: Record<TextField, estypes.MappingProperty> = {
  titleUnits: ranked,
  titlePairs: ranked,
  titleWords: ranked,
  sounds: ranked,
  grams: filterOnly,
  details: filterOnly,
  names: filterOnly,
  code: filterOnly,
  fittedTo: filterOnly,
  initials: filterOnly,
  spellings: filterOnly,
  endings: filterOnly,
};

const [exact, whole] = [{ type: 'keyword' }, { type: 'long' }] as const;
/** Those of SQL's columns that search has no field for. */
const sqlColumns: Record<string, estypes.MappingProperty> = {
  ...{ skuCode: exact, title: exact, defaultImg: exact, createTime: { type: 'date' } },
  ...{ tmId: whole, tmName: exact, tmLogoUrl: exact },
  ...{ category1Id: whole, category2Id: whole, category3Id: whole },
  ...{ category1Name: exact, category2Name: exact, category3Name: exact },
};

export const mappings: estypes.MappingTypeMapping = {
  dynamic: 'strict',
  properties: {
    goods: { dynamic: false, properties: sqlColumns },
    packed: { type: 'binary', doc_values: true },
    id: { type: 'long' },
    spuId: { type: 'long' },
    productKey: { type: 'long', index: false },
    dictionaryVersion: { type: 'long' },
    standing: { type: 'float', index: false },
    revision: { type: 'long', index: false },
    onSale: { type: 'boolean', doc_values: false },
    inStock: { type: 'boolean' },
    price: { type: 'long' },
    createTime: { type: 'long', index: false },
    hotScore: { type: 'long' },
    saleCount: { type: 'long' },
    commentCount: { type: 'long' },
    category1Id: filterOnly,
    category2Id: filterOnly,
    category3Id: filterOnly,
    tmId: filterOnly,
    attrs: filterOnly,
    category1Facet: facetOnly,
    category2Facet: facetOnly,
    category3Facet: facetOnly,
    brandFacet: facetOnly,
    attrFacet: facetOnly,
    labels: { type: 'keyword' },
    runs: { type: 'text', analyzer: 'whitespace', norms: false },
    ...textFields,
  },
};

export function indexSettings({ SEARCH_SHARDS, SEARCH_REPLICAS }: Settings): estypes.IndicesIndexSettings {
  return {
    number_of_shards: SEARCH_SHARDS,
    ...(SEARCH_REPLICAS === undefined
      ? { auto_expand_replicas: '0-1' }
      : { number_of_replicas: SEARCH_REPLICAS }),
    // The goods that one search finds then lie together, and are counted and scored from memory that is close by.
    sort: { field: ['goods.category2Id', 'goods.category3Id', 'goods.title'] },
    similarity: { default: { type: 'BM25', ...BM25 } },
    // list has the engine show each write. This is for the writes of a copy that died before it could.
    refresh_interval: '10s',
    // The last page starts inside the window and may end beyond it.
    max_result_window: PAGING_WINDOW * 2,
  };
}
