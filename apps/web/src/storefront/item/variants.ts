import type { ItemPage, SkuId, VariantMap } from '@huojia/contracts';

/** A value's id for each sale attribute, in order, or null where the SKU chose none. */
type Choices = (number | null)[];

interface Variant {
  skuId: SkuId;
  choices: Choices;
}

export interface VariantOption {
  /** null is "none of these", offered when some SKU on sale left the attribute out. */
  name: string | null;
  valueId: number | null;
  /** `elsewhere`: on sale, but not together with the other current choices. */
  state: 'chosen' | 'available' | 'elsewhere' | 'unavailable';
  skuId?: SkuId;
}

export interface VariantRow {
  id: number;
  name: string;
  options: VariantOption[];
}

export type Product = Pick<ItemPage, 'spuSaleAttrList' | 'valuesSkuJson'>;

export function variantsOf({ spuSaleAttrList, valuesSkuJson }: Product): Variant[] {
  return Object.entries(JSON.parse(valuesSkuJson) as VariantMap).map(([key, skuId]) => {
    // By id and not by place, since a key skips the attributes that its SKU left out.
    const ids = key.split('|').map(Number);
    const choices = spuSaleAttrList.map(
      ({ spuSaleAttrValueList }) => spuSaleAttrValueList.find(({ id }) => ids.includes(id))?.id ?? null,
    );
    return { skuId, choices };
  });
}

/**
 * Keeps the current choices where it can, and earlier attributes before later ones. So picking a SKU's values from
 * the top down never undoes a pick, and always ends on that SKU.
 */
function nearest(candidates: readonly Variant[], current: Choices): Variant | undefined {
  return current.reduce((left, choice, row) => {
    const keeping = left.filter(({ choices }) => choices[row] === choice);
    return keeping.length > 0 ? keeping : left;
  }, candidates)[0];
}

/** @param skuId the SKU to show as chosen, which is ahead of `product` while its own page loads */
export function variantRows(product: Product, skuId: SkuId): VariantRow[] {
  const variants = variantsOf(product);
  const current =
    variants.find((variant) => variant.skuId === skuId)?.choices ??
    product.spuSaleAttrList.map(
      ({ spuSaleAttrValueList }) =>
        spuSaleAttrValueList.find(({ isChecked }) => isChecked === '1')?.id ?? null,
    );

  function optionFor(row: number, valueId: number | null, name: string | null): VariantOption {
    if (current[row] === valueId) return { name, valueId, state: 'chosen', skuId };
    const having = variants.filter(({ choices }) => choices[row] === valueId);
    const target = nearest(having, current);
    if (!target) return { name, valueId, state: 'unavailable' };
    const keepsRest = target.choices.every((choice, other) => other === row || choice === current[other]);
    return { name, valueId, state: keepsRest ? 'available' : 'elsewhere', skuId: target.skuId };
  }

  return product.spuSaleAttrList.flatMap(({ id, saleAttrName, spuSaleAttrValueList }, row) => {
    const options = spuSaleAttrValueList.map((value) => optionFor(row, value.id, value.saleAttrValueName));
    if (options.every(({ state }) => state === 'unavailable')) return [];
    const none = optionFor(row, null, null);
    return { id, name: saleAttrName, options: none.state === 'unavailable' ? options : [...options, none] };
  });
}
