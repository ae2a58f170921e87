/**
 * Collapsing shows each product by its first variant in the order, which may be sold out while others are not. The
 * engine has no join to prevent that, so a page that it may have happened to is corrected with further searches.
 */
import type { estypes } from '@elastic/elasticsearch';
import { uniq } from 'es-toolkit';
import { PAGING_WINDOW, type Hit, type Matching, type Page, type Position } from '../search-engine';
import { buildHits } from './build-query';
import { IN_STOCK, SOLD_OUT, type Clause } from './filters';

/** The sold-out variants ahead of a page are read in batches that start at this size and then grow. */
const FIRST_BATCH = 250;

export interface Searcher {
  hits: (request: estypes.SearchRequest) => Promise<Hit[]>;
  /** Each hit's sort values, without the goods. */
  positions: (request: estypes.SearchRequest) => Promise<Position[]>;
}

const productsIn = (spuIds: readonly number[]): Clause => ({ terms: { spuId: [...spuIds] } });

/** For the order of relevance, in which a product keeps the place that its best variant or a pin has earned. */
export async function swapInVariantsInStock(
  searcher: Searcher,
  matching: Matching,
  hits: readonly Hit[],
): Promise<Hit[]> {
  const spuIds = hits.filter(({ goods }) => !goods.inStock).map(({ goods }) => goods.spuId);
  if (spuIds.length === 0) return [...hits];
  const variants = await searcher.hits(
    buildHits(matching, { skip: 0, take: spuIds.length }, [IN_STOCK, productsIn(spuIds)]),
  );
  const variantOf = new Map(variants.map(({ goods }) => [goods.spuId, goods]));
  return hits.map(({ goods, position }) => ({ goods: variantOf.get(goods.spuId) ?? goods, position }));
}

/** For an order by a value that the cards show, in which a product must stand where the variant on its card does. */
export async function sortByVariantsInStock(
  searcher: Searcher,
  matching: Matching,
  page: Page,
  hits: readonly Hit[],
): Promise<Hit[]> {
  const { soldOut, partlySoldOut } = await productsAhead(searcher, matching, page.skip + page.take);
  if (partlySoldOut.size === 0) return [...hits];
  return searcher.hits(
    buildHits(matching, page, [{ bool: { should: [IN_STOCK, productsIn([...soldOut])] } }]),
  );
}

/** The products whose sold-out variants are early enough in the order to be among the first `count` cards. */
async function productsAhead(
  searcher: Searcher,
  matching: Matching,
  count: number,
): Promise<{ soldOut: Set<number>; partlySoldOut: Set<number> }> {
  const soldOut = new Set<number>();
  const partlySoldOut = new Set<number>();
  const [lastInStock] = await searcher.positions(
    buildHits(matching, { skip: count - 1, take: 1 }, [IN_STOCK]),
  );
  const sign = matching.param.order.direction === 'asc' ? 1 : -1;
  const isAhead = ([value = 0, id = 0]: Position): boolean => {
    if (!lastInStock) return true;
    const [lastValue = 0, lastId = 0] = lastInStock;
    return (sign * (value - lastValue) || id - lastId) < 0;
  };

  let after: Position | undefined;
  for (let take = FIRST_BATCH; soldOut.size < count; take = Math.min(4 * take, PAGING_WINDOW)) {
    const batch = buildHits(matching, { skip: 0, take, after }, [SOLD_OUT]);
    const sort = [batch.sort ?? [], 'spuId'].flat();
    const variants = (await searcher.positions({ ...batch, collapse: undefined, sort })).filter(isAhead);
    const spuIds = uniq(variants.map(([, , spuId = 0]) => spuId)).filter(
      (spuId) => !soldOut.has(spuId) && !partlySoldOut.has(spuId),
    );
    for (const spuId of await withStock(searcher, matching, spuIds)) partlySoldOut.add(spuId);
    for (const spuId of spuIds) if (!partlySoldOut.has(spuId)) soldOut.add(spuId);
    if (variants.length < take) break;
    after = variants.at(-1);
  }
  return { soldOut, partlySoldOut };
}

async function withStock(
  searcher: Searcher,
  matching: Matching,
  spuIds: readonly number[],
): Promise<number[]> {
  if (spuIds.length === 0) return [];
  const request = buildHits(matching, { skip: 0, take: spuIds.length }, [IN_STOCK, productsIn(spuIds)]);
  return (await searcher.positions({ ...request, sort: ['spuId'] })).flat();
}
