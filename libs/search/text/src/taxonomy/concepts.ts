/** The terms of the index field `concepts`, which holds what is understood about goods. */
import type { ProductType } from './product-type';

export const concept = {
  /** The goods are of this type, or of one beneath it. */
  type: ({ id }: Pick<ProductType, 'id'>): string => `type:${id}`,
  /** The title could be read as this type too, but another was likelier. */
  possibleType: ({ id }: ProductType): string => `possible:${id}`,
  /** The title names this type in any role, or the goods are an accessory of it. */
  mention: ({ id }: Pick<ProductType, 'id'>): string => `mention:${id}`,
  /** The goods have a type, or their title names one. */
  classified: 'classified',
  /** Nothing in the title or the category contradicts the goods' type. */
  certain: 'certain',
  /** The goods name this brand anywhere, if only as what they fit. */
  brand: (id: string): string => `brand:${id}`,
  maker: (id: string): string => `maker:${id}`,
  colour: (id: string): string => `colour:${id}`,
  audience: (id: string): string => `audience:${id}`,
  /** A quantity or a size in its canonical form, such as `1500ml`. */
  measure: (canonical: string): string => `measure:${canonical}`,
  /** The goods have a fraction, a size or dimensions, whose tokens may spell another, as those of 2XL spell XL. */
  composedMeasure: 'composed measure',
  /** The end of a name with its sign, such as `9+` or `c#`. */
  signedName: (text: string): string => `signed:${text}`,
};
