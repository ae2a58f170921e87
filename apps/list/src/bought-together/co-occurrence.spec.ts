import fc from 'fast-check';
import { range } from 'es-toolkit';
import { Baskets } from './baskets';
import { findBoughtTogether, MAX_CANDIDATES } from './co-occurrence';

const DAY_MS = 86_400_000;
const NEVER = new AbortController().signal;

async function learn(orders, signal = NEVER) {
  const baskets = new Baskets();
  for (const order of orders) baskets.add(order);
  const lists = new Map();
  for await (const { spuId, spuIds } of findBoughtTogether(baskets, signal)) lists.set(spuId, spuIds);
  return lists;
}

/** The formula of docs/orders.md, on a map of all pairs. */
function oracle(orders) {
  const pairs = new Map();
  orders.forEach(({ time, spuIds }, newer) => {
    const age = Math.max((orders[0].time - time) / (30 * DAY_MS), newer / Math.max(1000, orders.length / 8));
    for (const one of spuIds) {
      const scores = pairs.get(one) ?? pairs.set(one, new Map()).get(one);
      for (const other of spuIds.filter((spuId) => spuId !== one))
        scores.set(other, (scores.get(other) ?? 0) + 1 / ((1 + age) * (spuIds.length + 2)));
    }
  });
  const bestOf = (scores) =>
    [...scores]
      .sort(([a, aScore], [b, bScore]) => bScore - aScore || a - b)
      .slice(0, MAX_CANDIDATES)
      .map(([spuId]) => spuId);
  return new Map([...pairs].map(([spuId, scores]) => [spuId, bestOf(scores)]));
}

const ordersOf = ({ products, maxSize, minLength, maxLength }) =>
  fc
    .array(
      fc.record({
        time: fc.integer({ min: 0, max: 20 }).map((step) => step * 9 * DAY_MS),
        spuIds: fc.uniqueArray(
          fc.integer({ min: 1, max: products }).map((n) => n * 1e12 + 7),
          { minLength: 2, maxLength: maxSize, size: 'max' },
        ),
      }),
      { minLength, maxLength, size: 'max' },
    )
    .map((orders) => orders.toSorted((a, b) => b.time - a.time));

it.each([
  ['a few orders', 100, { products: 12, maxSize: 6, minLength: 0, maxLength: 20 }],
  ['more partners than a list holds', 3, { products: 400, maxSize: 120, minLength: 12, maxLength: 16 }],
  ['thousands of orders', 2, { products: 30, maxSize: 4, minLength: 8200, maxLength: 9000 }],
])('agrees with a count of all pairs, for %s', async (_, numRuns, shape) => {
  await fc.assert(
    fc.asyncProperty(ordersOf(shape), async (orders) => {
      expect(await learn(orders)).toEqual(oracle(orders));
    }),
    { seed: 7, numRuns, endOnFailure: true },
  );
});

it("lets other work run in the middle of one product's orders, and stops when it is told to", async () => {
  const baskets = new Baskets();
  for (let n = 0; n < 5000; n++) baskets.add({ time: 0, spuIds: range(1, 101) });
  const stopping = new AbortController();
  const lists = findBoughtTogether(baskets, stopping.signal);
  await lists.next();

  setImmediate(() => stopping.abort(new Error('shutting down')));

  await expect(lists.next()).rejects.toThrow('shutting down');
});
