import { parsePrice, parseQuantity } from './range-bounds';

it.each([
  ['１２。５', 12.5],
  ['￥1,299', 1299],
  ['0', 0],
  ['-3', undefined],
  ['1e3', undefined],
  ['', undefined],
])('parses the price %j as %s', (text, expected) => expect(parsePrice(text)).toBe(expected));

it.each([
  ['６。１２５', 6.125],
  ['－18', -18],
  ['-0', 0],
  ['0.0000001', 0],
  ['8GB', undefined],
  ['-', undefined],
])('parses the quantity %j as %s', (text, expected) => expect(parseQuantity(text)).toBe(expected));
