import { SeededRandom } from './seeded-random';

it('keeps its sequence, on which the demo shop depends', () => {
  const random = new SeededRandom('demo');
  expect([random.int(0, 999), random.int(0, 999), random.int(0, 999)]).toEqual([550, 352, 766]);
});

it('samples without replacement, and no more items than there are', () => {
  expect(new SeededRandom('sample').sample([1, 2, 3], 5).sort()).toEqual([1, 2, 3]);
});
