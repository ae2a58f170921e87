import type { Sku, SkuFields, Spu } from '@huojia/contracts';
import { typedNumber } from '../forms/typed-number';

/** From an attribute's id to its value's, or to 0 for none. */
export type ChosenValues = Record<number, number>;

/** Numbers are as typed. The server reads them, and an empty one clears its field. */
export interface SkuDraft {
  skuName: string;
  skuCode: string;
  price: string;
  stock: string;
  weight: string;
  skuDefaultImg: string;
  isSale: boolean;
  attributes: ChosenValues;
  saleValues: ChosenValues;
}

type SkuBody = Omit<SkuDraft, 'attributes' | 'saleValues'> &
  Pick<SkuFields, 'skuAttrValueList' | 'skuSaleAttrValueList'>;

export function draftOfSku(spu: Spu, sku?: Sku): SkuDraft {
  return {
    skuName: sku?.skuName ?? spu.spuName,
    skuCode: sku?.skuCode ?? '',
    price: sku?.price.toFixed(2) ?? '',
    stock: String(sku?.stock ?? ''),
    weight: sku?.weight ?? '',
    skuDefaultImg: (sku ? sku.skuDefaultImg : spu.spuImageList?.[0]?.imgUrl) ?? '',
    // One that waits for a price is meant to be on sale, and clearing the box keeps it off.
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

const idsIn = (chosen: ChosenValues): number[] => Object.values(chosen).filter(Boolean);

export function bodyOfSku({ attributes, saleValues, ...fields }: SkuDraft): SkuBody {
  return {
    ...fields,
    price: typedNumber(fields.price),
    stock: typedNumber(fields.stock),
    weight: typedNumber(fields.weight),
    skuAttrValueList: idsIn(attributes).map((valueId) => ({ valueId })),
    skuSaleAttrValueList: idsIn(saleValues).map((saleAttrValueId) => ({ saleAttrValueId })),
  };
}
