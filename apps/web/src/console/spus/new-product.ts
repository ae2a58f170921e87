import type { Product } from '@huojia/contracts';
import { BLANK_VARIANT, type TypedProduct } from '../variants/product-draft';

export const blankProduct = (category3Id: number): TypedProduct => ({
  name: '',
  spuCode: '',
  category3Id,
  tmId: null,
  description: '',
  pictures: [],
  posters: [],
  specifications: [],
  options: [],
  variants: [BLANK_VARIANT],
});

/** Codes and stock belong to the original. A copy starts off sale, so that shoppers do not see the product twice. */
export const copyOf = (product: Product, name: string): TypedProduct => ({
  ...product,
  name,
  spuCode: '',
  options: product.options.map((option) => ({
    name: option.name,
    values: option.values.map((value) => ({ name: value.name })),
  })),
  variants: product.variants.map((variant) => ({
    ...variant,
    id: undefined,
    title: '',
    skuCode: '',
    barcode: '',
    stock: variant.stock && 0,
    onSale: false,
  })),
});
