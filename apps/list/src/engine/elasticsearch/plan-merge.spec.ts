import { sum } from 'es-toolkit';
import fc from 'fast-check';
import { segmentsAfterMerge } from './plan-merge';

it.each([
  ['all that an import leaves', [50e6, 30e6, 20e6, 20e6, 5e6], 1],
  ['the edits beside a large segment', [900e6, 800e3, 9e3, 9e3, 9e3], 2],
  ['nothing for a few edits', [900e6, 9e3, 9e3], 3],
  ['nothing into a segment too large to keep clean', [3e9, 3e9, 3e9, 3e9, 3e9], 5],
  ['nothing in an empty shard', [], 0],
])('merges %s', (_, sizes, left) => {
  expect(segmentsAfterMerge(sizes)).toBe(left);
});

it('merges even a few small segments once writes have ended, and leaves the large one alone', () => {
  expect(segmentsAfterMerge([900e6, 9e3, 9e3], true)).toBe(2);
  expect(segmentsAfterMerge([900e6, 9e3], true)).toBe(2);
});

it('keeps segments few under any stream of writes, and rewrites each byte only a few times', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1e6, max: 4e6 }), { minLength: 500, maxLength: 1000 }),
      (writes) => {
        let sizes = [];
        let rewritten = 0;
        let most = 0;
        for (const size of writes) {
          sizes = [...sizes, size].sort((a, b) => b - a);
          const left = segmentsAfterMerge(sizes);
          if (left < sizes.length) {
            sizes.push(sum(sizes.splice(left - 1)));
            rewritten += sizes.at(-1);
          }
          most = Math.max(most, sizes.length);
        }
        expect(most).toBeLessThanOrEqual(12);
        expect(rewritten / sum(writes)).toBeLessThan(12);
      },
    ),
    { seed: 4, numRuns: 20 },
  );
});
