import type { ItemPage } from '@huojia/contracts';
import type { ShopApi } from '@huojia/testkit/scratch-shop';
import { groupBy, pick } from 'es-toolkit';
import { diffFields, type Fields } from './differences';
import { CATEGORY_FIELDS, type StoredSku } from './stored-goods';

const READERS = 6;
const SHARED_FIELDS = ['spuId', 'skuCode', 'skuName', 'price', 'stock', 'tmId'] as const;

const label = ({ attrName, attrValue }: ItemPage['skuAttrList'][number]): string =>
  `${attrName}=${attrValue}`;
const variant = (skuId: number, valueIds: readonly number[]): string =>
  `${valueIds.toSorted((a, b) => a - b).join('|')} is ${skuId}`;

/**
 * Returns the differences from MySQL of each item page that has any. A SKU that is off sale or deleted must have no
 * page.
 */
export async function comparePages(
  api: ShopApi,
  goods: readonly StoredSku[],
  skuIds: readonly number[],
  signal: AbortSignal,
): Promise<Map<number, string[]>> {
  const onSale = goods.filter(({ isSale }) => isSale === 1);
  const skusBySpu = groupBy(onSale, ({ spuId }) => spuId);
  const stored = new Map(onSale.map((sku) => [sku.id, storedPage(sku, skusBySpu[sku.spuId] ?? [])]));

  const found = new Map<number, string[]>();
  const remainingIds = skuIds.values();
  const read = async (): Promise<void> => {
    for (const id of remainingIds) {
      signal.throwIfAborted();
      const { code, message, data } = await api.request<ItemPage>(`/api/item/${id}`);
      // The code 201 means that the SKU has no page.
      const differences = [200, 201].includes(code)
        ? diffFields(`Item page ${id}`, stored.get(id), code === 200 ? shownPage(data) : undefined)
        : [`Item page ${id} gave ${code}: ${message}`];
      if (differences.length > 0) found.set(id, differences);
    }
  };
  await Promise.all(Array.from({ length: READERS }, read));
  return found;
}

function storedPage(sku: StoredSku, siblings: readonly StoredSku[]): Fields {
  return {
    ...pick(sku, [...SHARED_FIELDS, ...CATEGORY_FIELDS, 'images']),
    pagePrice: sku.price,
    attributes: sku.attributes.map(label).sort(),
    chosen: sku.saleValues.map(({ name }) => name).sort(),
    variants: siblings
      .filter(({ saleValues }) => saleValues.length > 0)
      .map(({ id, saleValues }) =>
        variant(
          id,
          saleValues.map((value) => value.id),
        ),
      )
      .sort(),
  };
}

function shownPage(page: ItemPage): Fields {
  return {
    ...pick(page.skuInfo, SHARED_FIELDS),
    ...(page.categoryView && pick(page.categoryView, CATEGORY_FIELDS)),
    // A SKU with no images gets a placeholder on its page. That has the id 0, and is not in MySQL.
    images: page.skuInfo.skuImageList.filter(({ id }) => id !== 0).map(({ imgUrl }) => imgUrl),
    pagePrice: page.price,
    attributes: page.skuAttrList.map(label).sort(),
    chosen: page.spuSaleAttrList
      .flatMap(({ spuSaleAttrValueList }) => spuSaleAttrValueList)
      .filter(({ isChecked }) => isChecked === '1')
      .map(({ saleAttrValueName }) => saleAttrValueName)
      .sort(),
    variants: Object.entries(JSON.parse(page.valuesSkuJson) as Record<string, number>)
      .map(([valueIds, id]) => variant(id, valueIds.split('|').map(Number)))
      .sort(),
  };
}
