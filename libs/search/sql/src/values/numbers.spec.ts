import fc from 'fast-check';
import { toStoredRange } from './numbers';

it('finds the cents of any price exactly', () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e12, max: 1e12 }), (cents) => {
      const price = (cents / 100).toFixed(2);
      expect(toStoredRange(price, 2)).toEqual([cents, cents + 1]);
      expect(toStoredRange(`${price}1`, 2)).toEqual(cents < 0 ? [cents, cents] : [cents + 1, cents + 1]);
    }),
    { seed: 1 },
  );
});
