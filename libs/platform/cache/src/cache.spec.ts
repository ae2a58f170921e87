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

const cacheWith = (options = {}) =>
  new Cache({
    name: 'test',
    ttlMs: 60_000,
    strategy: 'single-flight',
    memory: { maxBytes: 10_000, sizeOf: () => 800 },
    origin: { name: 'origin', maxConcurrentLoads: 3 },
    ...options,
  });
const settled = () => new Promise(setImmediate);

it.each(['single-flight', 'stale-while-revalidate'])(
  'never gives a value older than the last invalidation, with %s',
  async (strategy) => {
    const step = fc.tuple(fc.constantFrom('read', 'read', 'write', 'age'), fc.constantFrom('a', 'b'));
    await fc.assert(
      fc.asyncProperty(fc.scheduler(), fc.array(step, { size: 'medium' }), async (scheduler, steps) => {
        const cache = cacheWith({ strategy });
        const [stored, invalidated] = [
          { a: 0, b: 0 },
          { a: 0, b: 0 },
        ];
        const run = async ([action, key]) => {
          await scheduler.schedule(Promise.resolve());
          if (action === 'age') now += 70_000;
          else if (action === 'write') {
            const version = ++stored[key];
            await cache.invalidate([key]);
            invalidated[key] = Math.max(invalidated[key], version);
          } else {
            const least = invalidated[key];
            expect(
              await cache.getOrLoad(key, () => scheduler.schedule(Promise.resolve(stored[key]))),
            ).toBeGreaterThanOrEqual(least);
          }
        };
        await scheduler.waitFor(Promise.all(steps.map(run)));
        await scheduler.waitIdle();
      }),
      { seed: 7, numRuns: 200 },
    );
  },
);

it('has readers wait for one load at expiry under a mutex, and not under logical expiry', async () => {
  for (const [strategy, expected] of [
    ['single-flight', 2],
    ['stale-while-revalidate', 1],
  ]) {
    const cache = cacheWith({ strategy });
    let loads = 0;
    const read = () => cache.getOrLoad('hot', async () => ++loads);
    await read();
    now += 61_000;

    expect(await Promise.all([read(), read(), read()])).toEqual(Array(3).fill(expected));
    await settled();
    expect([await read(), loads]).toEqual([2, 2]);
  }
});

it('remembers briefly that there is none, and spreads the ends of lifetimes', async () => {
  const cache = cacheWith({ memory: { maxBytes: 1e6, sizeOf: () => 1 } });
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

it('serves only what is under half a second old while it may be missing invalidations', async () => {
  let [isUpToDate, loads] = [true, 0];
  const cache = cacheWith({ invalidations: { subscribe: () => undefined, isUpToDate: () => isUpToDate } });
  const read = () => cache.getOrLoad('a', async () => ++loads);
  await read();
  now += 600;
  expect(await read()).toBe(1);

  isUpToDate = false;

  expect([await read(), await read()]).toEqual([2, 2]);
});

it('bounds its loads, the wait for them, and its memory', async () => {
  const cache = cacheWith();
  let [running, most, loads] = [0, 0, 0];
  const load = async () => {
    most = Math.max(most, ++running);
    await settled();
    running -= 1;
    return ++loads;
  };

  const outcomes = await Promise.allSettled(
    Array.from({ length: 2010 }, (_, key) => cache.getOrLoad(String(key), load)),
  );

  expect(most).toBe(3);
  expect(outcomes.filter(({ reason }) => reason instanceof DependencyUnavailableError)).toHaveLength(7);
  expect([await cache.getOrLoad('2002', load), await cache.getOrLoad('1980', load)]).toEqual([2003, 2004]);
});

it("confirms a filter's no in one read for many ids, and teaches the filter what it lacked", async () => {
  const held = new Set();
  const filter = {
    mightContain: async (id) => held.has(id),
    add: async (ids) => ids.forEach((id) => held.add(id)),
  };
  const existing = jest.fn(async (ids) => ids.filter((id) => id === 7));
  const check = new ExistenceCheck(filter, { name: 'origin', maxIds: 1000, existing });

  const answers = await Promise.all(Array.from({ length: 1500 }, (_, id) => check.mayExist(id)));

  expect(answers.flatMap((exists, id) => (exists ? id : []))).toEqual([7]);
  expect([await check.mayExist(7), existing.mock.calls.length]).toEqual([true, 2]);
});

it('gives no value that has stopped being right, whether it is in memory or still being loaded', async () => {
  let [version, loads] = [1, 0];
  const cache = cacheWith({ isValid: (value) => value === version });
  const read = () =>
    cache.getOrLoad('key', () => {
      loads += 1;
      return Promise.resolve(version).finally(settled);
    });

  const first = read();
  await Promise.resolve();
  [version, now] = [2, 1];
  expect(await Promise.all([first, read(), read()])).toEqual([1, 2, 2]);
  expect([await read(), loads]).toEqual([2, 2]);

  version = 3;
  expect([cache.peek('key'), await read()]).toEqual([undefined, 3]);
});
