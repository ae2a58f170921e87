/** Reads the bounds of a price or attribute range, as shoppers type them. */

export interface Bounds {
  min?: number;
  max?: number;
}

/** Accepts what a Chinese IME types: full-width digits, and 。 for the decimal point. */
const toPlainDigits = (text: string): string =>
  text.normalize('NFKC').replace('。', '.').replace(/[,\s]/g, '');

function parseUnsigned(plain: string, decimals: number): number | undefined {
  return /^(\d{1,10}(\.\d*)?|\.\d+)$/.test(plain) ? Number(Number(plain).toFixed(decimals)) : undefined;
}

export function parsePrice(text = ''): number | undefined {
  return parseUnsigned(toPlainDigits(text).replace(/\p{Sc}/gu, ''), 2);
}

/** Parses an attribute's number, which may be negative. With more decimals, a URL would spell it with an exponent. */
export function parseQuantity(text = ''): number | undefined {
  const plain = toPlainDigits(text);
  const size = parseUnsigned(plain.replace(/^-/, ''), 6);
  return size && plain.startsWith('-') ? -size : size;
}

/** Swaps the bounds if they were given in the wrong order. */
export function orderBounds(from?: number, to?: number): Bounds {
  const reversed = from !== undefined && to !== undefined && from > to;
  return reversed ? { min: to, max: from } : { min: from, max: to };
}
