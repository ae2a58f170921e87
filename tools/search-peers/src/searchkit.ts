/**
 * The Searchkit baseline, tuned for speed: one shard, flat keywords, no typo tolerance, and one match query instead of
 * its three.
 */
import type { SearchParam } from '@huojia/contracts';
import { splitCredentials } from '@huojia/platform/runtime';
import Searchkit from 'searchkit';
import { toWords, type Peer } from './peer';

const INDEX = 'searchkit';
const long = { type: 'long' } as const;
const keyword = { type: 'keyword' } as const;
const FACETS = ['brand', 'category', 'attributes'];
const VALUES_PER_FACET = 100;

type Requests = Parameters<Searchkit['handleInstantSearchRequests']>[0];

/**
 * Builds the requests as InstantSearch does: each selected facet is counted by an extra request without its own
 * selection.
 */
function toRequests({
  keyword: typed = '',
  category2Id,
  category3Id,
  brands,
  attributes,
  priceMin = 0,
  priceMax,
  pageSize,
}: SearchParam): Requests {
  const selected = [
    ...brands.map(({ id, label }) => ['brand', `${id} ${label}`] as const),
    ...attributes.map(({ id, label, values }) => ['attributes', `${id} ${label} ${values.join()}`] as const),
  ];
  const shared = {
    query: toWords(typed),
    maxValuesPerFacet: VALUES_PER_FACET,
    filters: category3Id ? `category3Id:${category3Id}` : category2Id && `category2Id:${category2Id}`,
    numericFilters: priceMax === undefined ? [] : [`priceCents>=${priceMin}`, `priceCents<=${priceMax}`],
  };
  return [
    {
      ...shared,
      hitsPerPage: pageSize,
      facets: FACETS,
      facetFilters: selected.map((pair) => [pair.join(':')]),
    },
    ...selected.map(([facet]) => ({ ...shared, hitsPerPage: 0, facets: [facet] })),
  ].map((params) => ({ indexName: INDEX, params })) as Requests;
}

export function searchkitPeer(url: string): Peer {
  const searchkit = new Searchkit({
    connection: { host: new URL(url).origin, headers: splitCredentials(url).headers },
    search_settings: {
      search_attributes: ['words'],
      highlight_attributes: ['words'],
      result_attributes: ['id', 'defaultImg', 'title', 'priceCents', 'words'],
      facet_attributes: FACETS.map((attribute) => ({ attribute, field: attribute, type: 'string' })),
      filter_attributes: ['category2Id', 'category3Id', 'priceCents'].map((attribute) => ({
        attribute,
        field: attribute,
        type: 'numeric',
      })),
    },
  });
  return {
    index: {
      index: INDEX,
      settings: { number_of_shards: 1, number_of_replicas: 0 },
      mappings: {
        dynamic: false,
        properties: {
          category2Id: keyword,
          category3Id: keyword,
          priceCents: long,
          ...Object.fromEntries(FACETS.map((facet) => [facet, keyword])),
          words: { type: 'text', analyzer: 'whitespace' },
        },
      },
    },
    toDocument: ({ attrs, ...goods }) => ({
      ...goods,
      words: toWords(goods.title),
      brand: `${goods.tmId ?? ''} ${goods.tmName ?? ''}`,
      category: goods.category1Name,
      attributes: attrs.map(({ attrId, attrName, attrValue }) => `${attrId} ${attrName} ${attrValue}`),
    }),
    async search(param) {
      const { results } = await searchkit.handleInstantSearchRequests(toRequests(param), {
        getQuery: (query) => [{ match: { words: { query, minimum_should_match: '60%' } } }],
      });
      const found = results as { nbHits: number; hits: object[]; facets?: unknown }[];
      return {
        total: found[0]?.nbHits ?? 0,
        goodsList: found[0]?.hits ?? [],
        facets: found.map(({ facets }) => facets),
      };
    },
  };
}
