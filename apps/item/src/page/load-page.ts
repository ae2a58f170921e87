import type { ItemPage, Sku, SkuId } from '@huojia/contracts';
import type { ProductClient } from '@huojia/platform/clients';

/** The placeholder is a data URL, so that it loads behind any gateway and on any origin. */
const PLACEHOLDER_IMAGE_URL = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400"><path fill="#f2f3f5" d="M0 0h400v400H0z"/>' +
    '<g fill="#c9cdd4"><path d="m120 260 55-75 40 50 25-30 40 55z"/><circle cx="245" cy="160" r="18"/></g></svg>',
)}`;

/** Assembles a page from up to seven calls to product. Returns undefined for a SKU that is unknown or off sale. */
export async function loadPage(product: ProductClient, skuId: SkuId): Promise<ItemPage | undefined> {
  const sku = await product.sku(skuId);
  if (!sku?.isSale) return undefined;

  const [categoryView, spuSaleAttrList, variants, attributes, spuPosterList, trademark] = await Promise.all([
    product.categoryView(sku.category3Id),
    product.saleAttributes(skuId, sku.spuId),
    product.variants(sku.spuId),
    product.attributes(skuId),
    product.posters(sku.spuId),
    sku.tmId === null ? null : product.brand(sku.tmId),
  ]);

  return {
    skuInfo: { ...sku, skuImageList: imagesOrFallback(sku) },
    trademark,
    categoryView,
    spuSaleAttrList,
    // These come from one read, so that they agree even when a schedule starts during the load.
    price: sku.price,
    listPrice: sku.listPrice,
    priceEndTime: sku.scheduledPrice?.endTime ?? null,
    tags: sku.tags,
    valuesSkuJson: JSON.stringify(variants),
    skuAttrList: attributes.flatMap(({ attrName, attrValueList }) =>
      attrValueList.map(({ valueName }) => ({ attrName, attrValue: valueName })),
    ),
    spuPosterList,
  };
}

/** Always returns at least one image, because gmall storefronts crash on an empty list. */
function imagesOrFallback({ skuImageList, skuDefaultImg }: Sku): Sku['skuImageList'] {
  if (skuImageList.length > 0) return skuImageList;
  return [
    { id: 0, imgName: null, imgUrl: skuDefaultImg ?? PLACEHOLDER_IMAGE_URL, spuImgId: null, isDefault: '1' },
  ];
}
