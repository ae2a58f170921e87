import type { Sku, SkuFields, Spu } from '@huojia/contracts';
import { normalizeNumber } from '../forms/normalize-number';

/** Maps an attribute's id to the selected value's id, or to 0 for none. */
export type SelectedValues = Record<number, number>;

/** The state of the SKU form. Numbers stay strings: the server parses them, and an empty one clears its field. */
export interface SkuDraft {
  skuName: string;
  skuCode: string;
  price: string;
  stock: string;
  weight: string;
  skuDefaultImg: string;
  isSale: boolean;
  attributes: SelectedValues;
  saleValues: SelectedValues;
}

type SkuBody = Omit<SkuDraft, 'attributes' | 'saleValues'> &
  Pick<SkuFields, 'skuAttrValueList' | 'skuSaleAttrValueList'>;

export function toSkuDraft(spu: Spu, sku?: Sku): SkuDraft {
  return {
    skuName: sku?.skuName ?? spu.spuName,
    skuCode: sku?.skuCode ?? '',
    price: sku?.price.toFixed(2) ?? '',
    stock: String(sku?.stock ?? ''),
    weight: sku?.weight ?? '',
    skuDefaultImg: (sku ? sku.skuDefaultImg : spu.spuImageList?.[0]?.imgUrl) ?? '',
    // A SKU that is waiting for a price is meant to be on sale, so its box starts checked. Unchecking it keeps the
    // SKU off sale.
    isSale: sku?.isSale === 1 || sku?.awaitsPrice === true,
    attributes: Object.fromEntries(
      (sku?.skuAttrValueList ?? []).map(({ attrId, valueId }) => [attrId, valueId]),
    ),
    saleValues: Object.fromEntries(
      (sku?.skuSaleAttrValueList ?? []).map(({ saleAttrId, saleAttrValueId }) => [
        saleAttrId,
        saleAttrValueId,
      ]),
    ),
  };
}

const selectedIds = (selected: SelectedValues): number[] => Object.values(selected).filter(Boolean);

export function toSkuBody({ attributes, saleValues, ...fields }: SkuDraft): SkuBody {
  return {
    ...fields,
    price: normalizeNumber(fields.price),
    stock: normalizeNumber(fields.stock),
    weight: normalizeNumber(fields.weight),
    skuAttrValueList: selectedIds(attributes).map((valueId) => ({ valueId })),
    skuSaleAttrValueList: selectedIds(saleValues).map((saleAttrValueId) => ({ saleAttrValueId })),
  };
}
