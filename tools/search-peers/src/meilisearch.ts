/**
 * The Meilisearch baseline, tuned for speed: no typo tolerance, no prefix search, and only two ranking rules. It
 * segments Chinese itself, with jieba. The version that we run detects the script, and has no setting for a locale.
 */
import type { SearchParam } from '@huojia/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import { FACETS, selectionsOf, toFlatDocument, VALUES_PER_FACET } from './flat-facets';
import type { JsonClient } from './json-client';
import type { Changes, Peer, PeerIndex } from './peer';

const INDEX = 'goods';
const POLL_MS = 200;
const RETRIEVED = ['id', 'defaultImg', 'title', 'priceCents'];

const SETTINGS = {
  searchableAttributes: ['title'],
  displayedAttributes: RETRIEVED,
  filterableAttributes: [...FACETS, 'category2Id', 'category3Id', 'priceCents'],
  sortableAttributes: ['priceCents', 'hotScore'],
  rankingRules: ['words', 'sort', 'hotScore:desc'],
  typoTolerance: { enabled: false },
  faceting: { maxValuesPerFacet: VALUES_PER_FACET },
  // The other two peers stop counting here too.
  pagination: { maxTotalHits: 10_000 },
};

interface Found {
  estimatedTotalHits: number;
  hits: object[];
  facetDistribution: unknown;
}

class MeilisearchIndex implements PeerIndex {
  private exists = false;

  constructor(private readonly server: JsonClient) {}

  async reset(): Promise<void> {
    if (this.exists) await this.server.send('DELETE', `/indexes/${INDEX}`);
    await this.server.send('POST', '/indexes', { uid: INDEX, primaryKey: 'id' });
    await this.server.send('PATCH', `/indexes/${INDEX}/settings`, SETTINGS);
    this.exists = true;
  }

  async write({ added, updated }: Changes): Promise<void> {
    await this.server.send('PUT', `/indexes/${INDEX}/documents`, [...added.map(toFlatDocument), ...updated]);
  }

  async settle(): Promise<void> {
    while (await this.findTask('enqueued,processing')) await sleep(POLL_MS);
    const failed = await this.findTask('failed');
    if (failed) throw new Error(`A task of Meilisearch failed: ${JSON.stringify(failed)}`);
  }

  private async findTask(statuses: string): Promise<object | undefined> {
    return (await this.server.send<{ results: object[] }>('GET', `/tasks?statuses=${statuses}&limit=1`))
      .results[0];
  }
}

/** Each selected facet is counted by an extra query without its own selection, as in Meilisearch's own front end. */
function toQueries(param: SearchParam): object[] {
  const { keyword, category2Id, category3Id, priceMin = 0, priceMax, pageSize } = param;
  const selected = selectionsOf(param);
  const filterWithout = (ignored?: string): string[] => [
    ...Object.entries({ category2Id, category3Id }).flatMap(([field, id]) => (id ? `${field} = ${id}` : [])),
    ...(priceMax === undefined ? [] : [`priceCents ${priceMin} TO ${priceMax}`]),
    ...selected.flatMap(([facet, value]) => (facet === ignored ? [] : `${facet} = ${JSON.stringify(value)}`)),
  ];
  // A space after the last word keeps it from being searched as a prefix.
  const shared = { indexUid: INDEX, q: keyword && `${keyword} `, matchingStrategy: 'all' };
  return [
    {
      ...shared,
      filter: filterWithout(),
      facets: FACETS,
      limit: pageSize,
      attributesToRetrieve: RETRIEVED,
      attributesToHighlight: keyword ? ['title'] : undefined,
    },
    ...selected.map(([facet]) => ({ ...shared, filter: filterWithout(facet), facets: [facet], limit: 0 })),
  ];
}

export const meilisearchPeer = (server: JsonClient): Peer => ({
  index: new MeilisearchIndex(server),
  async search(param) {
    const { results } = await server.send<{ results: Found[] }>('POST', '/multi-search', {
      queries: toQueries(param),
    });
    return {
      total: results[0]?.estimatedTotalHits ?? 0,
      goodsList: results[0]?.hits ?? [],
      facets: results.map(({ facetDistribution }) => facetDistribution),
    };
  },
});
