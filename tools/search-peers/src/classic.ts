/** The baseline that follows gmall's design: three shards, nested attributes, and a sub-aggregation for each name. */
import type { estypes } from '@elastic/elasticsearch';
import type { SearchParam } from '@huojia/contracts';
import { EngineIndex } from './engine-index';
import type { JsonClient } from './json-client';
import { toWords, type Peer } from './peer';

const INDEX = 'classic';
const long = { type: 'long' } as const;
const keyword = { type: 'keyword' } as const;

function filtersOf({
  category2Id,
  category3Id,
  brands,
  attributes,
  priceMin,
  priceMax,
}: SearchParam): estypes.QueryDslQueryContainer[] {
  const equal = Object.entries({ category2Id, category3Id, tmId: brands[0]?.id });
  return [
    ...equal.flatMap(([field, value]) => (value === undefined ? [] : { term: { [field]: value } })),
    ...attributes.map(({ id, values }) => ({
      nested: {
        path: 'attrs',
        score_mode: 'none' as const,
        query: {
          bool: { filter: [{ term: { 'attrs.attrId': id } }, { terms: { 'attrs.attrValue': values } }] },
        },
      },
    })),
    ...(priceMax === undefined ? [] : [{ range: { priceCents: { gte: priceMin, lte: priceMax } } }]),
  ];
}

const aggs = {
  tmIdAgg: {
    terms: { field: 'tmId' },
    aggs: { tmNameAgg: { terms: { field: 'tmName' } }, tmLogoUrlAgg: { terms: { field: 'tmLogoUrl' } } },
  },
  attrAgg: {
    nested: { path: 'attrs' },
    aggs: {
      attrIdAgg: {
        terms: { field: 'attrs.attrId' },
        aggs: {
          attrNameAgg: { terms: { field: 'attrs.attrName' } },
          attrValueAgg: { terms: { field: 'attrs.attrValue' } },
        },
      },
    },
  },
};

export const classicPeer = (engine: JsonClient): Peer => ({
  index: new EngineIndex(engine, INDEX, (goods) => goods, {
    settings: { number_of_shards: 3, number_of_replicas: 0 },
    mappings: {
      dynamic: false,
      properties: {
        id: long,
        priceCents: long,
        hotScore: long,
        tmId: long,
        tmName: keyword,
        tmLogoUrl: keyword,
        category1Id: long,
        category2Id: long,
        category3Id: long,
        words: { type: 'text', analyzer: 'whitespace' },
        attrs: { type: 'nested', properties: { attrId: long, attrName: keyword, attrValue: keyword } },
      },
    },
  }),
  async search(param) {
    const must = param.keyword
      ? [{ match: { words: { query: toWords(param.keyword), operator: 'and' as const } } }]
      : [];
    const request: estypes.SearchRequest = {
      query: { bool: { filter: filtersOf(param), must } },
      aggs,
      sort: [{ hotScore: 'desc' }],
      size: param.pageSize,
      highlight: { fields: { words: {} } },
      _source: ['id', 'defaultImg', 'title', 'priceCents'],
    };
    const { hits, aggregations } = await engine.send<estypes.SearchResponse<object>>(
      'POST',
      `/${INDEX}/_search`,
      request,
    );
    return {
      total: (hits.total as estypes.SearchTotalHits).value,
      goodsList: hits.hits.map(({ _source, highlight }) => ({ ..._source, highlight })),
      facets: aggregations,
    };
  },
});
