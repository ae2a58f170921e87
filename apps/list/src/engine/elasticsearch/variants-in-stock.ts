/**
 * Field collapsing shows each product by its first variant in the order, which may be sold out while others are not.
 * The engine has no join to prevent that, so further searches correct a page that may be affected.
 */
import type { estypes } from '@elastic/elasticsearch';
import { uniq } from 'es-toolkit';
import { PAGING_WINDOW, type Hit, type Page, type SearchCriteria, type SortValues } from '../search-engine';
import { buildHitsRequest } from './build-query';
import { IN_STOCK, SOLD_OUT, type Clause } from './filters';

/** The sold-out variants ahead of a page are read in batches that start at this size and then grow. */
const FIRST_BATCH = 250;

export interface Searcher {
  findHits: (request: estypes.SearchRequest) => Promise<Hit[]>;
  /** Returns each hit's sort values, without loading the goods. */
  findSortValues: (request: estypes.SearchRequest) => Promise<SortValues[]>;
}

const productsIn = (spuIds: readonly number[]): Clause => ({ terms: { spuId: [...spuIds] } });

/** Corrects a page in relevance order, where a product keeps the rank of its best or pinned variant. */
export async function swapInVariantsInStock(
  searcher: Searcher,
  criteria: SearchCriteria,
  hits: readonly Hit[],
): Promise<Hit[]> {
  const spuIds = hits.filter(({ goods }) => !goods.inStock).map(({ goods }) => goods.spuId);
  if (spuIds.length === 0) return [...hits];
  const variants = await searcher.findHits(
    buildHitsRequest(criteria, { skip: 0, take: spuIds.length }, [IN_STOCK, productsIn(spuIds)]),
  );
  const variantOf = new Map(variants.map(({ goods }) => [goods.spuId, goods]));
  return hits.map(({ goods, sortValues }) => ({ goods: variantOf.get(goods.spuId) ?? goods, sortValues }));
}

/** Corrects a page that is sorted by a field, where a product must be ranked by the variant that is shown. */
export async function sortByVariantsInStock(
  searcher: Searcher,
  criteria: SearchCriteria,
  page: Page,
  hits: readonly Hit[],
): Promise<Hit[]> {
  const { soldOut, partlySoldOut } = await findSoldOutAhead(searcher, criteria, page.skip + page.take);
  if (partlySoldOut.size === 0) return [...hits];
  return searcher.findHits(
    buildHitsRequest(criteria, page, [{ bool: { should: [IN_STOCK, productsIn([...soldOut])] } }]),
  );
}

/** Finds the products whose sold-out variants sort early enough to be among the first `count` hits. */
async function findSoldOutAhead(
  searcher: Searcher,
  criteria: SearchCriteria,
  count: number,
): Promise<{ soldOut: Set<number>; partlySoldOut: Set<number> }> {
  const soldOut = new Set<number>();
  const partlySoldOut = new Set<number>();
  const [lastInStock] = await searcher.findSortValues(
    buildHitsRequest(criteria, { skip: count - 1, take: 1 }, [IN_STOCK]),
  );
  const sign = criteria.param.order.direction === 'asc' ? 1 : -1;
  const isAhead = ([value = 0, id = 0]: SortValues): boolean => {
    if (!lastInStock) return true;
    const [lastValue = 0, lastId = 0] = lastInStock;
    return (sign * (value - lastValue) || id - lastId) < 0;
  };

  let after: SortValues | undefined;
  for (let take = FIRST_BATCH; soldOut.size < count; take = Math.min(4 * take, PAGING_WINDOW)) {
    const batch = buildHitsRequest(criteria, { skip: 0, take, after }, [SOLD_OUT]);
    const sort = [batch.sort ?? [], 'spuId'].flat();
    const variants = (await searcher.findSortValues({ ...batch, collapse: undefined, sort })).filter(isAhead);
    const spuIds = uniq(variants.map(([, , spuId = 0]) => spuId)).filter(
      (spuId) => !soldOut.has(spuId) && !partlySoldOut.has(spuId),
    );
    for (const spuId of await filterInStock(searcher, criteria, spuIds)) partlySoldOut.add(spuId);
    for (const spuId of spuIds) if (!partlySoldOut.has(spuId)) soldOut.add(spuId);
    if (variants.length < take) break;
    after = variants.at(-1);
  }
  return { soldOut, partlySoldOut };
}

async function filterInStock(
  searcher: Searcher,
  criteria: SearchCriteria,
  spuIds: readonly number[],
): Promise<number[]> {
  if (spuIds.length === 0) return [];
  const request = buildHitsRequest(criteria, { skip: 0, take: spuIds.length }, [
    IN_STOCK,
    productsIn(spuIds),
  ]);
  return (await searcher.findSortValues({ ...request, sort: ['spuId'] })).flat();
}
