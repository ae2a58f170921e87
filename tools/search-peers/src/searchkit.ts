/**
 * The Searchkit baseline, tuned for speed: one shard that is sorted as ours is, flat keywords, no typo tolerance, one
 * match query instead of its three, and a faster HTTP client than its own.
 */
import type { SearchParam } from '@huojia/contracts';
import Searchkit from 'searchkit';
import { EngineIndex } from './engine-index';
import { FACETS, selectionsOf, toFlatDocument, VALUES_PER_FACET } from './flat-facets';
import type { JsonClient } from './json-client';
import { toWords, type Peer } from './peer';

const INDEX = 'searchkit';
const long = { type: 'long' } as const;
const keyword = { type: 'keyword' } as const;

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
  const selected = selectionsOf({ brands, attributes });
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

export function searchkitPeer(engine: JsonClient): Peer {
  const searchkit = new Searchkit({
    connection: {
      async msearch(requests): Promise<object[]> {
        const lines = requests.flatMap(({ indexName, body }): object[] => [
          { index: indexName },
          body as object,
        ]);
        return (await engine.sendLines<{ responses: object[] }>('/_msearch', lines)).responses;
      },
    },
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
    index: new EngineIndex(engine, INDEX, toFlatDocument, {
      settings: {
        number_of_shards: 1,
        number_of_replicas: 0,
        sort: { field: ['category2Id', 'category3Id'] },
      },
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
