/** Works out the variant picker's rows, and which SKU each option leads to. */
import type { ItemPage, SkuId, VariantMap } from '@huojia/contracts';
import { sortBy } from 'es-toolkit';

/** One value id for each sale attribute, in order, or null where the SKU has no value. */
type ValueIds = (number | null)[];

interface Variant {
  skuId: SkuId;
  valueIds: ValueIds;
}

export interface VariantOption {
  /** null means "unspecified", which is offered when a SKU on sale has no value for this attribute. */
  name: string | null;
  valueId: number | null;
  /** `incompatible` means that the value is on sale, but not in combination with the other selected values. */
  state: 'selected' | 'available' | 'incompatible' | 'unavailable';
  skuId?: SkuId;
  /** Whether the SKU that the option leads to is sold out. It can still be opened. */
  isSoldOut?: boolean;
}

export interface VariantRow {
  id: number;
  name: string;
  options: VariantOption[];
}

type Product = Pick<ItemPage, 'spuSaleAttrList' | 'valuesSkuJson'>;

export function variantsOf({ spuSaleAttrList, valuesSkuJson }: Product): Variant[] {
  return Object.entries(JSON.parse(valuesSkuJson) as VariantMap).map(([key, skuId]) => {
    // Match by id rather than by position, because a key omits the attributes that its SKU has no value for.
    const ids = key.split('|').map(Number);
    const valueIds = spuSaleAttrList.map(
      ({ spuSaleAttrValueList }) => spuSaleAttrValueList.find(({ id }) => ids.includes(id))?.id ?? null,
    );
    return { skuId, valueIds };
  });
}

/**
 * Finds the variant that keeps the most of the current selection, giving priority to earlier attributes. Selecting a
 * SKU's values from the top down therefore never undoes a selection, and always ends on that SKU.
 */
function nearestVariant(candidates: readonly Variant[], current: ValueIds): Variant | undefined {
  return current.reduce((remaining, valueId, row) => {
    const matching = remaining.filter(({ valueIds }) => valueIds[row] === valueId);
    return matching.length > 0 ? matching : remaining;
  }, candidates)[0];
}

/** @param skuId the SKU to show as selected, which changes before `product` does while the new variant loads */
export function variantRows(
  product: Product,
  skuId: SkuId,
  soldOutIds: ReadonlySet<SkuId> = new Set(),
): VariantRow[] {
  // Of two variants that are equally near, the first is chosen, so those in stock go first.
  const variants = sortBy(variantsOf(product), [(variant) => Number(soldOutIds.has(variant.skuId))]);
  const current =
    variants.find((variant) => variant.skuId === skuId)?.valueIds ??
    product.spuSaleAttrList.map(
      ({ spuSaleAttrValueList }) =>
        spuSaleAttrValueList.find(({ isChecked }) => isChecked === '1')?.id ?? null,
    );

  function optionFor(row: number, valueId: number | null, name: string | null): VariantOption {
    if (current[row] === valueId)
      return { name, valueId, state: 'selected', skuId, isSoldOut: soldOutIds.has(skuId) };
    const candidates = variants.filter(({ valueIds }) => valueIds[row] === valueId);
    const target = nearestVariant(candidates, current);
    if (!target) return { name, valueId, state: 'unavailable' };
    const keepsOtherValues = target.valueIds.every(
      (id, otherRow) => otherRow === row || id === current[otherRow],
    );
    return {
      name,
      valueId,
      state: keepsOtherValues ? 'available' : 'incompatible',
      skuId: target.skuId,
      isSoldOut: soldOutIds.has(target.skuId),
    };
  }

  return product.spuSaleAttrList.flatMap(({ id, saleAttrName, spuSaleAttrValueList }, row) => {
    const options = spuSaleAttrValueList.map((value) => optionFor(row, value.id, value.saleAttrValueName));
    if (options.every(({ state }) => state === 'unavailable')) return [];
    const none = optionFor(row, null, null);
    return { id, name: saleAttrName, options: none.state === 'unavailable' ? options : [...options, none] };
  });
}
