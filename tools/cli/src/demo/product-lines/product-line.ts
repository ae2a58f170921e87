import type { Colour } from '../colours';
import type { Drawing } from '../drawings/picture';

/** An attribute's value, its effect on the price, and optionally its wording in a title. */
export type Value = readonly [value: string, priceFactor: number, inTitle?: string];

/** A kind of goods, with a picture of its own. */
export interface Style {
  /** The value of the product line's `styleAttribute`. */
  value: string;
  noun: string;
  price: number;
  /** The colour of the packaging, for goods that do not come in colours. */
  packaging?: Colour;
}

/** A size or a version. Each product comes in a run of neighbouring ones. */
export interface Size {
  label: string;
  attributes: Readonly<Record<string, string>>;
  priceFactor: number;
}

/** One third-level category of the demo shop. All of the brands are invented. */
export interface ProductLine {
  name: string;
  codePrefix: string;
  category: string;
  productCount: number;
  brands: readonly string[];
  series: readonly string[];
  /** Whether a series is followed by a model number. */
  isNumbered: boolean;
  styleAttribute: string;
  styles: readonly Style[];
  /** Attributes that all SKUs of a product share. */
  traits: Readonly<Record<string, readonly Value[]>>;
  colours: readonly Colour[];
  sizes: readonly Size[];
  sizesPerProduct: readonly [min: number, max: number];
  sellingPoints: readonly string[];
  draw: Drawing;
}

/** Builds sizes that differ in one attribute. */
export function sizesOf(attribute: string, ...values: readonly Value[]): Size[] {
  return values.map(([value, priceFactor, inTitle]) => ({
    label: inTitle ?? value,
    attributes: { [attribute]: value },
    priceFactor,
  }));
}
