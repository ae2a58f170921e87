import fc from 'fast-check';
import { toCount, toPrice } from './numbers';

describe('prices', () => {
  it.each([
    ['2,499.00', 2499],
    ['2,499', 2499],
    ['2.499,00', 2499],
    ['1 234 567,5', 1234567.5],
    ["1'299.50", 1299.5],
    ['12,50', 12.5],
    ['¥68', 68],
    ['￥６８．５', 68.5],
    ['68元', 68],
    ['US$ 5', 5],
    ['9,90 €', 9.9],
    ['.5', 0.5],
    ['12.5000', 12.5],
    ['19.989999999999998', 19.99],
  ])('reads %s as %d', (cell, price) => {
    expect(toPrice(cell, false)).toBe(price);
  });

  it.each([
    ['1.234', 'ambiguous'],
    ['2.500', 'ambiguous'],
    ['19.9875', 'more than two decimals'],
    ['-5', 'negative'],
    ['-¥5', 'negative'],
    ['2.50E+03', 'scientific notation'],
    ['9'.repeat(30), 'too large'],
    ...['10-20', '1,23,4', '12 50', '1.2.3', '1.2万', '0x10', 'NaN', '¥', '5$5', '面议'].map((cell) => [
      cell,
      'not a number',
    ]),
  ])('rejects %s: %s', (cell, cause) => {
    expect(toPrice(cell, false)).toMatchObject({ message: expect.stringContaining(cause) });
  });

  it('does not take 2,499 for thousands where commas are decimal', () => {
    expect(toPrice('2,499', true)).toMatchObject({ message: expect.stringContaining('ambiguous') });
  });

  it('reads back any amount, as any of several countries write it', () => {
    const locale = fc.constantFrom('zh-CN', 'en-US', 'de-DE', 'fr-FR', 'de-CH');
    fc.assert(
      fc.property(fc.nat(999_999_999), locale, fc.boolean(), (cents, where, commaMayBeDecimal) => {
        const cell = (cents / 100).toLocaleString(where, { style: 'currency', currency: 'EUR' });
        expect(toPrice(cell, commaMayBeDecimal)).toBe(cents / 100);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('counts', () => {
  it('may be grouped, negative or padded with decimals, but not fractional', () => {
    expect(['1,200', '-3', '12.00', '１２'].map((cell) => toCount(cell, false))).toEqual([1200, -3, 12, 12]);
    expect(toCount('1.5', false)).toMatchObject({ message: '"1.5" is not a whole number' });
  });
});
