import type { RuleTarget, SkuTitle, Spu } from '@huojia/contracts';
import { toProp } from '../saved-search/search-draft';
import { searchShop } from '../saved-search/search-shop';
import { staffRequest } from '../session/session';

export interface TargetName {
  name: string;
  isOffSale?: boolean;
}

/** Fetches the name of a product, a SKU or an attribute's value. It is null for other targets, and for a deleted SKU. */
export async function fetchTargetName(
  { skuId, spuId, attrId, attrValue: value = '' }: RuleTarget,
  signal: AbortSignal,
): Promise<TargetName | null> {
  if (spuId !== undefined)
    return { name: (await staffRequest<Spu>(`product/getSpuById/${spuId}`, { signal })).spuName };
  if (skuId !== undefined) {
    const [sku] = await staffRequest<SkuTitle[]>('product/skuTitles', { body: { skuIds: [skuId] }, signal });
    return sku ? { name: sku.skuName, isOffSale: !sku.isSale } : null;
  }
  if (attrId === undefined) return null;
  // No route reads one attribute, but a search always lists the attributes that it filters by.
  const props = [toProp({ attrId, attrName: '', value })];
  const { attrsList } = await searchShop({ props, pageSize: 1 }, signal);
  const attrName = attrsList.find((attribute) => attribute.attrId === attrId)?.attrName;
  return { name: attrName ? `${attrName}: ${value}` : value };
}
