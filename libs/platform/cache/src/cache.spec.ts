import 'reflect-metadata';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import fc from 'fast-check';
import { Cache } from './cache';
import { ExistenceCheck } from './existence-check';

let now: number;
beforeEach(() => {
  now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => jest.restoreAllMocks());

const createCache = (options = {}) =>
  new Cache({
    name: 'test',
    ttlMs: 60_000,
    strategy: 'single-flight',
    memory: { maxBytes: 10_000, sizeOf: () => 800 },
    origin: { name: 'origin', maxConcurrentLoads: 3 },
    ...options,
  });
const flushPromises = () => new Promise(setImmediate);

it.each(['single-flight', 'stale-while-revalidate'])(
  'never returns a value older than the last invalidation, with %s',
  async (strategy) => {
    const step = fc.tuple(fc.constantFrom('read', 'read', 'write', 'expire'), fc.constantFrom('a', 'b'));
    await fc.assert(
      fc.asyncProperty(fc.scheduler(), fc.array(step, { size: 'medium' }), async (scheduler, steps) => {
        const cache = createCache({ strategy });
        const storedVersion = { a: 0, b: 0 };
        const invalidatedVersion = { a: 0, b: 0 };
        const run = async ([action, key]) => {
          await scheduler.schedule(Promise.resolve());
          if (action === 'expire') now += 70_000;
          else if (action === 'write') {
            const version = ++storedVersion[key];
            await cache.invalidate([key]);
            invalidatedVersion[key] = Math.max(invalidatedVersion[key], version);
          } else {
            const oldestAllowed = invalidatedVersion[key];
            const load = () => scheduler.schedule(Promise.resolve(storedVersion[key]));
            expect(await cache.getOrLoad(key, load)).toBeGreaterThanOrEqual(oldestAllowed);
          }
        };
        await scheduler.waitFor(Promise.all(steps.map(run)));
        await scheduler.waitIdle();
      }),
      { seed: 7, numRuns: 200 },
    );
  },
);

it.each([
  ['single-flight', 'the new value', 2],
  ['stale-while-revalidate', 'the stale value', 1],
])('with %s, reloads an expired entry once and gives its readers %s', async (strategy, _, expected) => {
  const cache = createCache({ strategy });
  let loads = 0;
  const read = () => cache.getOrLoad('hot', async () => ++loads);
  await read();
  now += 61_000;

  expect(await Promise.all([read(), read(), read()])).toEqual(Array(3).fill(expected));
  await flushPromises();
  expect(await read()).toBe(2);
  expect(loads).toBe(2);
});

it('caches a missing value briefly, and adds jitter to TTLs', async () => {
  const cache = createCache({ memory: { maxBytes: 1e6, sizeOf: () => 1 } });
  const load = jest.fn(async () => undefined);
  const readAll = () =>
    Promise.all(Array.from({ length: 200 }, (_, key) => cache.getOrLoad(String(key), load)));

  await readAll();
  now += 7900;
  await readAll();
  expect(load).toHaveBeenCalledTimes(200);
  now += 1100;
  await readAll();
  expect(load.mock.calls.length).toBeGreaterThan(220);
  expect(load.mock.calls.length).toBeLessThan(380);
});

it('serves only values under half a second old while it may be missing invalidations', async () => {
  let isUpToDate = true;
  let loads = 0;
  const cache = createCache({ invalidations: { subscribe: () => undefined, isUpToDate: () => isUpToDate } });
  const read = () => cache.getOrLoad('a', async () => ++loads);
  await read();
  now += 600;
  expect(await read()).toBe(1);

  isUpToDate = false;

  expect([await read(), await read()]).toEqual([2, 2]);
});

it('limits its concurrent loads, its queued loads and its memory', async () => {
  const cache = createCache();
  let running = 0;
  let peak = 0;
  let loads = 0;
  const load = async () => {
    running += 1;
    peak = Math.max(peak, running);
    await flushPromises();
    running -= 1;
    return ++loads;
  };

  const outcomes = await Promise.allSettled(
    Array.from({ length: 2010 }, (_, key) => cache.getOrLoad(String(key), load)),
  );

  expect(peak).toBe(3);
  expect(outcomes.filter(({ reason }) => reason instanceof DependencyUnavailableError)).toHaveLength(7);
  // The last value is still cached, and an earlier one has been evicted.
  expect(await cache.getOrLoad('2002', load)).toBe(2003);
  expect(await cache.getOrLoad('1980', load)).toBe(2004);
});

it('checks the ids that a filter lacks in batches, and adds those that exist to the filter', async () => {
  const filterIds = new Set();
  const filter = {
    mightContain: async (id) => filterIds.has(id),
    add: async (ids) => ids.forEach((id) => filterIds.add(id)),
  };
  const findExisting = jest.fn(async (ids) => ids.filter((id) => id === 7));
  const check = new ExistenceCheck(filter, { name: 'origin', maxBatchSize: 1000, findExisting });

  const results = await Promise.all(Array.from({ length: 1500 }, (_, id) => check.mightExist(id)));

  expect(results.flatMap((exists, id) => (exists ? id : []))).toEqual([7]);
  expect(await check.mightExist(7)).toBe(true);
  expect(findExisting).toHaveBeenCalledTimes(2);
});

it('returns no value that has become invalid, whether it is in memory or still being loaded', async () => {
  let version = 1;
  let loads = 0;
  const cache = createCache({ isValid: (value) => value === version });
  const read = () =>
    cache.getOrLoad('key', () => {
      loads += 1;
      return Promise.resolve(version).finally(flushPromises);
    });

  const first = read();
  await Promise.resolve();
  version = 2;
  now = 1;
  expect(await Promise.all([first, read(), read()])).toEqual([1, 2, 2]);
  expect(await read()).toBe(2);
  expect(loads).toBe(2);

  version = 3;
  expect(cache.peek('key')).toBeUndefined();
  expect(await read()).toBe(3);
});
