import type { Sku, SkuFields, Spu } from '@huojia/contracts';
import { groupBy, mapValues, uniq } from 'es-toolkit';
import { normalizeNumber } from '../forms/normalize-number';
import { splitLines } from '../forms/split-lines';

/** Maps an attribute's id to the ids of its selected values. The id 0 stands for a select with no value. */
export type SelectedValues = Record<number, number[]>;

/** The state of the SKU form. Numbers stay strings: the server parses them, and an empty one clears its field. */
export interface SkuDraft {
  skuName: string;
  skuCode: string;
  price: string;
  listPrice: string;
  /** One tag per line. */
  tags: string;
  stock: string;
  weight: string;
  skuDefaultImg: string;
  isSale: boolean;
  attributes: SelectedValues;
  /** A sale attribute has one value, or 0 for none. */
  saleValues: Record<number, number>;
}

type SkuBody = Omit<SkuDraft, 'attributes' | 'saleValues' | 'tags'> &
  Pick<SkuFields, 'tags' | 'skuAttrValueList' | 'skuSaleAttrValueList'>;

export function toSkuDraft(spu: Spu, sku?: Sku): SkuDraft {
  return {
    skuName: sku?.skuName ?? spu.spuName,
    skuCode: sku?.skuCode ?? '',
    price: sku?.price.toFixed(2) ?? '',
    listPrice: sku?.listPrice?.toFixed(2) ?? '',
    tags: sku?.tags.join('\n') ?? '',
    stock: String(sku?.stock ?? ''),
    weight: sku?.weight ?? '',
    skuDefaultImg: (sku ? sku.skuDefaultImg : spu.spuImageList?.[0]?.imgUrl) ?? '',
    // A SKU that is waiting for a price is meant to be on sale, so its box starts checked. Unchecking it keeps the
    // SKU off sale.
    isSale: sku?.isSale === 1 || sku?.awaitsPrice === true,
    attributes: mapValues(
      groupBy(sku?.skuAttrValueList ?? [], ({ attrId }) => attrId),
      (values) => values.map(({ valueId }) => valueId),
    ),
    saleValues: Object.fromEntries(
      (sku?.skuSaleAttrValueList ?? []).map(({ saleAttrId, saleAttrValueId }) => [
        saleAttrId,
        saleAttrValueId,
      ]),
    ),
  };
}

const selectedIds = (selected: Record<number, number | number[]>): number[] =>
  uniq(Object.values(selected).flat()).filter(Boolean);

export function toSkuBody({ attributes, saleValues, ...fields }: SkuDraft): SkuBody {
  return {
    ...fields,
    price: normalizeNumber(fields.price),
    listPrice: normalizeNumber(fields.listPrice),
    tags: splitLines(fields.tags),
    stock: normalizeNumber(fields.stock),
    weight: normalizeNumber(fields.weight),
    skuAttrValueList: selectedIds(attributes).map((valueId) => ({ valueId })),
    skuSaleAttrValueList: selectedIds(saleValues).map((saleAttrValueId) => ({ saleAttrValueId })),
  };
}
