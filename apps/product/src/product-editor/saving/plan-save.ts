/** Pairs each variant of a product that is about to be saved with what is stored, and works out what follows from it. */
import { titleAfterEdit, type Product, type ProductVariant, type Specification } from '@huojia/contracts';
import { union, uniqBy } from 'es-toolkit';
import { mustExist } from '../../database/row';
import type { LoadedProduct } from '../reading/product-reader';
import type { SkuWithAttributes } from '../reading/product-rows';

export interface PlannedVariant {
  after: ProductVariant;
  /** Absent for a new variant. */
  stored?: { variant: ProductVariant; sku: SkuWithAttributes };
  /** Where the request has it, for the `field` of an error. */
  path: string;
}

export interface SavePlan {
  product: Product;
  /** Absent for a new product. */
  current?: LoadedProduct;
  variants: PlannedVariant[];
  deleted: SkuWithAttributes[];
}

export const nameOfVariant = ({ name }: Product, { values }: Pick<ProductVariant, 'values'>): string =>
  values.filter(Boolean).join(' / ') || name;

export const keyOfSpecification = ({ name, value }: Specification): string => JSON.stringify([name, value]);

/** A variant's own specifications replace its options, and those replace the product's. */
export function shownSpecifications(product: Product, variant: ProductVariant): Specification[] {
  const ofOptions = product.options
    .map(({ name }, index) => ({ name, value: variant.values[index] ?? '' }))
    .filter(({ value }) => value !== '');
  const layered = [ofOptions, variant.specifications].reduce((lower, upper) => {
    const names = new Set(upper.map(({ name }) => name));
    return [...lower.filter(({ name }) => !names.has(name)), ...upper];
  }, product.specifications);
  return uniqBy(layered, keyOfSpecification);
}

export const shownPictures = (product: Product, { pictures, showsGallery }: ProductVariant): string[] =>
  showsGallery || pictures.length === 0 ? union(pictures, product.pictures) : pictures;

/** @param sent the product as the request has it, before it was merged with others' changes */
export function planSave(sent: Product, product: Product, current: LoadedProduct | undefined): SavePlan {
  const unclaimed = new Map(
    current?.rows.skus.map((sku, index) => [
      sku.id,
      { sku, variant: mustExist(current.product.variants[index]) },
    ]),
  );
  const sentIndexes = new Map(sent.variants.map(({ id }, index) => [id, index]));
  const variants = product.variants.map((variant, index): PlannedVariant => {
    const stored = unclaimed.get(variant.id ?? 0);
    unclaimed.delete(variant.id ?? 0);
    const before = stored && current && { product: current.product, variant: stored.variant };
    const after = {
      ...variant,
      values: product.options.map((_, option) => variant.values[option] ?? ''),
      specifications: before ? followOptions(before, product, variant) : variant.specifications,
    };
    return {
      after: { ...after, title: titleAfterEdit({ product, variant: after }, before) },
      stored,
      path: `product.variants[${(stored && sentIndexes.get(variant.id)) ?? index}]`,
    };
  });
  return { product, current, variants, deleted: [...unclaimed.values()].map(({ sku }) => sku) };
}

/** A variant may have further values of an attribute that is also an option. Those follow a rename too. */
function followOptions(
  before: { product: Product; variant: ProductVariant },
  product: Product,
  variant: ProductVariant,
): Specification[] {
  return variant.specifications.map(({ name, value }) => {
    const oldIndex = before.product.options.findIndex((option) => option.name === name);
    const oldId = before.product.options[oldIndex]?.id;
    const index = product.options.findIndex(({ id }) => id !== undefined && id === oldId);
    const isChoice = value === before.variant.values[oldIndex];
    return {
      name: product.options[index]?.name ?? name,
      value: (isChoice ? variant.values[index] : value) ?? value,
    };
  });
}
