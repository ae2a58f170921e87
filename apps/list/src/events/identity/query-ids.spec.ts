import fc from 'fast-check';
import { QueryIds } from './query-ids';

const ids = new QueryIds({ INNER_KEY: 'one' });
const search = fc.record({
  pageId: fc.integer({ min: 0, max: 2 ** 40 - 1 }),
  visitor: fc.integer({ min: 0, max: 2 ** 48 - 1 }),
  time: fc.nat(15_000_000).map((minutes) => Date.UTC(2026, 0) + 60_000 * minutes),
});

it("gives each search a new id, which any of the shop's instances can read and no other shop can", () => {
  fc.assert(
    fc.property(search, (each) => {
      const queryId = ids.encode(each);

      expect(ids.encode(each)).not.toBe(queryId);
      expect(new QueryIds({ INNER_KEY: 'one' }).decode(queryId)).toEqual(each);
      expect(new QueryIds({ INNER_KEY: 'other' }).decode(queryId).pageId).not.toBe(each.pageId);
    }),
    { seed: 25 },
  );
});

it('still reads ids after it has been given malformed ones', () => {
  const known = { pageId: 1, visitor: 2, time: Date.UTC(2027, 0) };
  for (const bad of ['', 'abc', 'g'.repeat(32), 'a'.repeat(34)]) expect(ids.decode(bad)).toBeUndefined();
  expect(ids.decode(ids.encode(known))).toEqual(known);
});
