import fc from 'fast-check';
import { pageNumbers } from './page-numbers';

it('shows the first, last and adjacent pages in seven slots, and marks every gap', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 30 }), fc.nat(), (last, offset) => {
      const current = (offset % last) + 1;
      const slots = pageNumbers(current, last);
      expect(slots).toHaveLength(Math.min(last, 7));
      expect(slots).toEqual(
        expect.arrayContaining([1, Math.max(1, current - 1), current, Math.min(last, current + 1), last]),
      );
      slots.forEach((page, slot) => {
        if (page === null) expect(slots[slot + 1] - slots[slot - 1]).toBeGreaterThan(2);
        else if (slots[slot - 1]) expect(page).toBe(slots[slot - 1] + 1);
      });
    }),
    { seed: 4, numRuns: 500 },
  );
});
