import fc from 'fast-check';
import { tokenise } from '../analysis/tokeniser';
import { findMeasures } from './find-measures';
import { TokenText } from './token-text';

const formsOf = (text) =>
  findMeasures(new TokenText(text, tokenise(text))).flatMap(({ canonical }) => canonical);
const isSame = (one, other) => formsOf(other).includes(formsOf(one)[0]);

it.each([
  ['1.5L', '1500毫升'],
  ['1,5l', '1.5升'],
  ['十斤', '5kg'],
  ['半斤', '250g'],
  ['一斤半', '750克'],
  ['一米八', '180cm'],
  ['1米35', '1.35m'],
  ['12 oz', '340g'],
  ['55寸', '55"'],
  ['1tb', '1024GB'],
  ['2万毫安', '20,000 mAh'],
  ['1-1/2 inch', '1.5in'],
  ['1.5x2米', '200*150cm'],
  ['2x4x8', '2 in. x 4 in. x 8 ft.'],
  ['10 by 12', '10 ft. W x 12 ft. L'],
  ['half inch', '1/2 in.'],
  ['three pack', 'set of 3'],
  ['XXXL', '3xl'],
  ['size 42', '42码'],
  ['M码', 'size medium'],
])('takes %s for %s', (one, other) => {
  expect(isSame(one, other)).toBe(true);
});

it.each([
  ['1/2 inch', '1-1/2 inch'],
  ['128克', '128GB'],
  ['XL', '2XL'],
  ['5L', '1.5L'],
  ['3件套', '3件'],
])('tells %s from %s', (one, other) => {
  expect([formsOf(one).length > 0, isSame(one, other)]).toEqual([true, false]);
});

it.each(['2 in 1', 'iphone 15', '三明治', '5 minutes', '4 lamps'])('finds no measure in %s', (text) => {
  expect(formsOf(text)).toEqual([]);
});

it('converts between metric units with no rounding error', () => {
  const units = fc.constantFrom(['g', 'kg', 1000], ['ml', 'L', 1000], ['cm', '米', 100], ['克', '斤', 500]);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 99_999 }), units, (amount, [small, large, factor]) =>
      isSame(`${amount}${small}`, `${amount / factor}${large}`),
    ),
    { seed: 19, numRuns: 500 },
  );
});
