import { toGtin } from './gtin';

it.each([
  ['96385074', '96385074'],
  ['036000291452', '036000291452'],
  ["'036000291452", '036000291452'],
  ['6901234567892', '6901234567892'],
  ['978-0-306-40615-7', '9780306406157'],
  ['10614141000415', '10614141000415'],
])('takes the barcode %s', (barcode, gtin) => expect(toGtin(barcode)).toBe(gtin));

it.each([
  ['has a wrong check digit', '6901234567893'],
  ['has lost its leading zero', '36000291452'],
  ["is a shop's own EAN", '2012345678903'],
  ["is a shop's own UPC", '412345678903'],
  ["is a shop's own EAN-8", '20123451'],
  ['is a coupon', '9912345678909'],
  ['is all zeros', '0000000000000'],
  ['was rounded by a spreadsheet', '6.90123E+12'],
  ['is missing', null],
])('gives no GTIN for a barcode that %s', (_, barcode) => expect(toGtin(barcode)).toBeUndefined());
