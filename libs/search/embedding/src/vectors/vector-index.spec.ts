import { SeededRandom } from '@huojia/platform/runtime';
import { mean, range } from 'es-toolkit';
import fc from 'fast-check';
import { Calibration } from './calibration';
import { toStoredVector } from './vector';
import { VectorIndex } from './vector-index';

const DIMENSIONS = 100;
const random = new SeededRandom('vectors');
const noise = (scale = 1) => Float32Array.from(range(DIMENSIONS), () => scale * (random.float() - 0.5));
const add = (one, other) => one.map((value, index) => value + other[index]);
const calibration = new Calibration([range(200).map(() => toStoredVector(noise()))]);

it('holds exactly the goods that were last set and not deleted, and ranks them by similarity', async () => {
  const change = fc.record({ id: fc.integer({ min: 1, max: 12 }), isDeleted: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 40 }), async (changes) => {
      const index = new VectorIndex(calibration.centre);
      const expected = new Map();
      for (const { id, isDeleted } of changes) {
        const vector = toStoredVector(noise());
        if (isDeleted) index.delete(id);
        else index.set(id, id % 3, vector);
        expected[isDeleted ? 'delete' : 'set'](id, vector);
      }

      const query = calibration.toQuery(noise());
      const ranked = [...expected.keys()].sort(
        (a, b) => index.similarityOf(query, b) - index.similarityOf(query, a),
      );
      expect(range(1, 13).map((id) => index.vectorOf(id))).toEqual(
        range(1, 13).map((id) => expected.get(id)),
      );
      expect((await index.findNearest(query)).map(({ id }) => id)).toEqual(ranked);
      expect((await index.findNearest(query, 0)).map(({ id }) => id)).toEqual(
        ranked.filter((id) => id % 3 !== 0),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

it("finds the few near vectors among many, even behind a product's thousands of variants", async () => {
  const index = new VectorIndex(calibration.centre);
  const wanted = noise();
  const variant = toStoredVector(wanted);
  const nearIds = range(1, 20_000, 2001);
  for (const id of range(1, 20_000))
    index.set(id, id, toStoredVector(nearIds.includes(id) ? add(wanted, noise(0.7)) : noise()));
  for (const id of range(20_000, 22_000)) index.set(id, 99_999, variant);

  const nearest = await index.findNearest(calibration.toQuery(wanted), 99_999);

  expect(
    nearest
      .slice(0, nearIds.length)
      .map(({ id }) => id)
      .sort((a, b) => a - b),
  ).toEqual(nearIds);
});

it.each([1, 3])(
  'gives unrelated goods a similarity near 0 when all vectors share an offset of %d',
  (offset) => {
    const shared = noise(offset);
    const embed = (vector) => toStoredVector(add(shared, vector));
    const unknownLanguage = noise();
    const calibrated = new Calibration([
      range(300).map(() => toStoredVector(add(unknownLanguage, noise(0.1)))),
      range(300).map(() => embed(noise())),
    ]);
    const index = new VectorIndex(calibrated.centre);
    const meaning = noise();
    index.set(1000, 1000, embed(add(meaning, noise(0.5))));
    for (const id of range(1, 300)) index.set(id, id, embed(noise()));

    const query = calibrated.toQuery(embed(meaning));
    const unrelated = range(1, 300).map((id) => index.similarityOf(query, id));

    expect(Math.abs(mean(unrelated))).toBeLessThan(0.3);
    expect(Math.max(...unrelated)).toBeLessThan(4);
    expect(index.similarityOf(query, 1000)).toBeGreaterThan(6);
  },
);
