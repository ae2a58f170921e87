import fc from 'fast-check';
import { readFacetFilter, readFilterExpression, readNumericFilter } from './read-filters';

const label = (attribute, value, negated = false) => ({ label: [attribute, value], negated });

it.each([
  ['attrs.比例:16:9', label('attrs.比例', '16:9')],
  ['brand:-远山', label('brand', '远山', true)],
  ['attrs.温标:\\-10℃', label('attrs.温标', '-10℃')],
  ['price:19.99', { field: 'price', bounds: { gte: 1999, lte: 1999 }, negated: false }],
  ['远山', '"远山" is not attribute:value'],
])('reads the facet filter %s', (written, read) => {
  expect(readFacetFilter(written)).toEqual(read);
});

it.each([
  ['price>=19.99', { field: 'price', bounds: { gte: 1999 }, negated: false }],
  ['saleCount != 0', { field: 'saleCount', bounds: { gte: 0, lte: 0 }, negated: true }],
  ['price:5 TO 7.5', { field: 'price', bounds: { gte: 500, lte: 750 }, negated: false }],
  ['cost<3', 'cost is not one of price, saleCount, commentCount, hotScore'],
])('reads the numeric filter %s', (written, read) => {
  expect(readNumericFilter(written)).toEqual(read);
});

describe('a filter expression', () => {
  it('is an AND of ORs', () => {
    expect(
      readFilterExpression(`price < 50 AND (brand:ORBIT OR NOT brand:'B AND C') AND NOT inStock:false`),
    ).toEqual([
      [{ field: 'price', bounds: { lt: 5000 }, negated: false }],
      [label('brand', 'ORBIT'), label('brand', 'B AND C', true)],
      [label('inStock', 'false', true)],
    ]);
  });

  it.each([
    'a:1 OR b:2 AND c:3',
    '(a:1 AND b:2) OR c:3',
    'a:1 b:2',
    'a:1 AND',
    '(a:1',
    'NOT (a:1 OR b:2)',
    'sale',
  ])('is refused rather than guessed at: %s', (written) => {
    expect(readFilterExpression(written)).toEqual([[expect.stringMatching(/^must be/)]]);
  });

  it('gives back any quoted names and values', () => {
    const texts = fc.string({
      unit: fc.constantFrom('a', '值', ' ', '"', "'", '\\', ':', '(', ')', 'AND', 'OR', '>'),
    });
    const labels = fc.tuple(texts, texts, fc.boolean()).map((parts) => label(...parts));
    const quoted = (text) => `"${text.replace(/["\\]/g, '\\$&')}"`;
    const write = ({ label: pair, negated }) => `${negated ? 'NOT ' : ''}${pair.map(quoted).join(':')}`;
    fc.assert(
      fc.property(fc.array(fc.array(labels, { minLength: 1 }), { minLength: 1 }), (groups) => {
        const written = groups.map((group) => `(${group.map(write).join(' OR ')})`).join(' AND ');
        expect(readFilterExpression(written)).toEqual(groups);
      }),
      { seed: 6 },
    );
  });
});
