import { sum } from 'es-toolkit';

const GTIN = /^(\d{8}|\d{12,14})$/;
/** GS1 reserves these prefixes for use inside one shop or region, and for coupons. Google rejects them. */
const RESTRICTED_PREFIX = /^(0[245]|2|9[89])/;
const RESTRICTED_SHORT_PREFIX = /^00000[02]/;

/** Returns the barcode's digits if it is a GTIN-8, UPC, EAN, ISBN-13 or GTIN-14 that identifies goods worldwide. */
export function toGtin(barcode: string | null): string | undefined {
  // Spreadsheets put an apostrophe first, to keep leading zeros.
  const digits = barcode?.replace(/^'|[\s-]/g, '') ?? '';
  if (!GTIN.test(digits)) return undefined;
  const padded = digits.padStart(14, '0');
  // The first of 14 digits tells only the level of packaging.
  if ([RESTRICTED_PREFIX, RESTRICTED_SHORT_PREFIX].some((prefix) => prefix.test(padded.slice(1))))
    return undefined;
  const checksum = sum(Array.from(padded, (digit, index) => Number(digit) * (index % 2 === 0 ? 3 : 1)));
  return checksum % 10 === 0 ? digits : undefined;
}
