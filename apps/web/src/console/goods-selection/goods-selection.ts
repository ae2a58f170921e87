import type { SavedSearch, SkuId } from '@huojia/contracts';
import { ApiError } from '../../api/client';
import { toSavedSearch, toSearchDraft, type SearchDraft } from '../saved-search/search-draft';
import { searchShop } from '../saved-search/search-shop';
import type { SelectedSku } from '../sku-picker/selected-sku';

export const GOODS_SOURCES = ['picked', 'search', 'sheet'] as const;

/** The goods that a bulk change is for. Only the field that `source` names is used. */
export interface GoodsSelection {
  source: (typeof GOODS_SOURCES)[number];
  picked: SelectedSku[];
  search: SearchDraft;
}

const MAX_BULK_SKUS = 100_000;
const PAGE_SIZE = 100;
const BAD_INPUT = 400;
/** In relevance order, a rule could pin goods that do not match. */
const NEWEST_FIRST = '3:desc';

export function newGoodsSelection(): GoodsSelection {
  return { source: 'picked', picked: [], search: { ...toSearchDraft(), order: NEWEST_FIRST } };
}

export function hasGoods({ source, picked }: GoodsSelection, sheetRows: readonly unknown[]): boolean {
  return source === 'search' || (source === 'picked' ? picked : sheetRows).length > 0;
}

async function findSkuIds(search: SavedSearch, t: (key: string) => string): Promise<SkuId[]> {
  const skuIds = new Set<SkuId>();
  let cursor: string | undefined;
  do {
    const { match, total, goodsList, nextCursor } = await searchShop({
      ...search,
      pageSize: PAGE_SIZE,
      cursor,
    });
    // Related goods are what a shopper is offered when nothing matches, and must not be changed.
    if (match !== 'exact' || total === 0) throw new ApiError(BAD_INPUT, t('goodsSelection.noGoods'));
    if (total > MAX_BULK_SKUS) throw new ApiError(BAD_INPUT, t('goodsSelection.tooMany'));
    for (const { id } of goodsList) skuIds.add(id);
    cursor = nextCursor ?? undefined;
  } while (cursor);
  return [...skuIds];
}

/** Returns the SKUs that were picked, or all those that the search finds now. */
export async function selectedSkuIds(
  { source, picked, search }: GoodsSelection,
  t: (key: string) => string,
): Promise<SkuId[]> {
  return source === 'picked' ? picked.map(({ id }) => id) : findSkuIds(toSavedSearch(search), t);
}
