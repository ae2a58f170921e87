/** Keys that are equal for the spellings of one attribute value, such as 8G, 8 GB and 8gb, or XXL and 2XL. */
import { canonicalSize } from '../tagging/find-measures';
import { UNITS } from '../tagging/units';
import { AMBIGUOUS_UNITS, foldValue, parseQuantity, toQuantity, type Quantity } from './quantity';

const LETTER_SIZE = /^([2-9]x[sl]|x{1,9}[sl])[码号]?$/;

const keyOfQuantity = ({ amount, base }: Quantity): string => `${amount} ${base}`;
const keyOfAmbiguous = ({ number, unit }: Quantity): string => `${number} ${unit}?`;

/** A number with no known unit may be a code, in which 01 is not 1. */
function parseMeasure(value: string, attributeName?: string): Quantity | undefined {
  const quantity = parseQuantity(value, attributeName);
  return quantity && UNITS.has(quantity.unit) ? quantity : undefined;
}

/** The attribute's name tells what an ambiguous unit means. */
export function valueKeyOf(value: string, attributeName: string): string {
  const measure = parseMeasure(value, attributeName);
  if (measure) return keyOfQuantity(measure);
  const folded = foldValue(value);
  const [, size] = LETTER_SIZE.exec(folded) ?? [];
  return size ? canonicalSize(size) : folded;
}

/** The key of a selected value. A request need not name its attribute, so an ambiguous unit is left open. */
export function selectionKeyOf(value: string): string {
  const measure = parseMeasure(value);
  return measure && AMBIGUOUS_UNITS[measure.unit] ? keyOfAmbiguous(measure) : valueKeyOf(value, '');
}

/** Returns the `selectionKeyOf` of every spelling that is this value in this attribute. */
export function selectionKeysFinding(value: string, attributeName: string): string[] {
  const key = valueKeyOf(value, attributeName);
  const measure = parseMeasure(value, attributeName);
  if (!measure) return [key];
  const ambiguous = Object.entries(AMBIGUOUS_UNITS).flatMap(([unit, ofStorage = '']) =>
    [unit, ofStorage]
      .map((meaning) => Number((measure.amount / (UNITS.get(meaning)?.[0]?.factor ?? 1)).toPrecision(9)))
      .map((number) => toQuantity(number, unit, attributeName))
      .filter((quantity) => keyOfQuantity(quantity) === key),
  );
  return [...new Set([key, ...ambiguous.map(keyOfAmbiguous)])];
}
