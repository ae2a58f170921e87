import type { Colour } from '../colours';
import type { Drawing } from '../drawings/picture';

/** An attribute's value, its effect on the price, and optionally its wording in a title. */
export type Value = readonly [value: string, priceFactor: number, inTitle?: string];

/** A kind of goods within a product line, such as striped T-shirts. Each style has its own drawing. */
export interface Style {
  /** The value of the product line's `styleAttribute`. */
  value: string;
  noun: string;
  price: number;
  /** The colour of the packaging, for goods that do not come in colours. */
  packaging?: Colour;
}

/** A size, or a version such as 8GB+256GB. Each product comes in several that are consecutive in the line's `sizes`. */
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
  /** Whether a product's name has a model number after its series name, as in "逐光7 Pro". */
  isNumbered: boolean;
  /** The name of the attribute that holds a product's style. */
  styleAttribute: string;
  styles: readonly Style[];
  /**
   * The possible values of each product-level attribute, such as material, keyed by the attribute's name. Each product
   * gets one value at random, which all of its SKUs share.
   */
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
