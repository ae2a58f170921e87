import { problemOf } from '@huojia/contracts';
import { textOf } from '@huojia/messages';
import { parseFacetFilter, parseNumericFilter } from './parse-filters';

/** Words an error in English, and leaves a parsed filter as it is. */
const worded = (parsed) =>
  typeof parsed === 'string' ? textOf(problemOf({ path: [], message: parsed }), 'en') : parsed;
const label = (attribute, value, negated = false) => ({ label: [attribute, value], negated });

it.each([
  ['attrs.比例:16:9', label('attrs.比例', '16:9')],
  ['brand:-远山', label('brand', '远山', true)],
  ['attrs.温标:\\-10℃', label('attrs.温标', '-10℃')],
  ['price:19.99', { field: 'price', bounds: { gte: 1999, lte: 1999 }, negated: false }],
  ['objectID:12', { skuIds: [12], negated: false }],
  ['objectID:-12', { skuIds: [12], negated: true }],
  ['objectID:0x0c', { skuIds: [], negated: false }],
  ['inStock:TRUE', label('inStock', 'true')],
  ['inStock:yes', 'inStock is true or false, not "yes"'],
  ['tmName:远山', expect.stringMatching(/^tmName is not one of objectID, brand/)],
  ['brand:远山<score=2>', 'filters cannot have a <score>'],
  ['远山', '"远山" is not attribute:value'],
])('parses the facet filter %s', (source, read) => {
  expect(worded(parseFacetFilter(source))).toEqual(read);
});

it.each([
  ['price>=19.99', { field: 'price', bounds: { gte: 1999 }, negated: false }],
  ['saleCount != 0', { field: 'saleCount', bounds: { gte: 0, lte: 0 }, negated: true }],
  ['price:5 TO 7.5', { field: 'price', bounds: { gte: 500, lte: 750 }, negated: false }],
  ['inStock=0', label('inStock', 'false')],
  ['cost<3', expect.stringMatching(/^cost is not one of price, saleCount, commentCount, .*hotScore$/)],
])('parses the numeric filter %s', (source, read) => {
  expect(worded(parseNumericFilter(source))).toEqual(read);
});
