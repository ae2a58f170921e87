import { range } from 'es-toolkit';
import fc from 'fast-check';
import { FairScheduler } from './fair-scheduler';
import { RecentClients } from './recent-clients';

const CORES = 2;
const MAX_WAIT_MS = 1200;
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** A scheduler in front of a simulated engine, whose searches take a given time on the fake clock. */
function simulate() {
  const recent = new RecentClients();
  const scheduler = new FairScheduler(CORES, MAX_WAIT_MS, recent);
  const engine = { running: 0, most: 0, started: 0, busyMs: {} };
  const submit = async (client, { cost = 2, ms = 5, searches = 1 } = {}) => {
    const submittedAt = performance.now();
    const run = async () => {
      engine.started += 1;
      engine.running += 1;
      engine.most = Math.max(engine.most, engine.running);
      await sleep(ms);
      engine.running -= 1;
      engine.busyMs[client] = (engine.busyMs[client] ?? 0) + ms;
    };
    recent.record(client);
    const tasks = range(searches).map((index) => ({ cost, run: () => run().then(() => index) }));
    const outcome = await scheduler.run(client, tasks);
    return { outcome, waitedMs: performance.now() - submittedAt - ms };
  };
  const loop = (client, connections, search, pauseMs = 0) => {
    const responses = [];
    const endsAt = performance.now() + 10_000;
    for (let opened = 0; opened < connections; opened++) {
      void (async () => {
        while (performance.now() < endsAt) {
          const response = await submit(client, search);
          responses.push(response);
          if (pauseMs > 0 || !Array.isArray(response.outcome)) await sleep(pauseMs || 100);
        }
      })();
    }
    return responses;
  };
  return { scheduler, engine, submit, loop, finish: () => jest.advanceTimersByTimeAsync(15_000) };
}

const longestWait = (responses) => Math.max(...responses.map(({ waitedMs }) => waitedMs));

it('gives one address every core while nobody else searches', async () => {
  const { engine, loop, finish } = simulate();
  const responses = loop('proxy', 8, { ms: 50 });
  await finish();
  expect(engine.most).toBe(8);
  expect(longestWait(responses)).toBeLessThanOrEqual(1);
});

it.each([
  ['costly searches', { cost: 40, ms: 200 }],
  ['long batches', { cost: 4, ms: 20, searches: 50 }],
  ['searches that look cheap and are not', { cost: 2, ms: 200 }],
])('leaves a shopper the machine while another address sends %s', async (_, search) => {
  const { engine, loop, finish } = simulate();
  loop('flood', 8, search);
  const shopper = loop('shopper', 1, {}, 100);
  await finish();
  expect(longestWait(shopper)).toBe(0);
  expect(engine.busyMs.flood).toBeGreaterThan(2000);
  expect(engine.busyMs.flood).toBeLessThan(7500);
});

it('leaves a core free for a shopper who has been reading for a minute', async () => {
  const { engine, submit, loop, finish } = simulate();
  void submit('shopper');
  await jest.advanceTimersByTimeAsync(60_000);
  loop('flood', 8, { ms: 50 });
  await jest.advanceTimersByTimeAsync(2000);
  engine.most = 0;
  await finish();
  expect(engine.most).toBe(1);
});

it('throttles one connection of searches that look cheap and are not', async () => {
  const { engine, loop, finish } = simulate();
  loop('flood', 1, { ms: 400 });
  loop('shopper', 1, {}, 100);
  await finish();
  expect(engine.busyMs.flood).toBeLessThan(6000);
});

it('keeps cheap searches out of the queue of costly ones from the same address', async () => {
  const { loop, finish } = simulate();
  loop('office', 30, { cost: 40, ms: 200 });
  const shopper = loop('office', 1, {}, 100);
  loop('other', 1, {}, 100);
  await finish();
  expect(longestWait(shopper)).toBe(0);
});

it("does not starve a long query behind a busy address's shorter ones", async () => {
  const { loop, finish } = simulate();
  loop('proxy', 20, { cost: 2, ms: 10 });
  const long = loop('proxy', 1, { cost: 5, ms: 10 });
  await finish();
  expect(longestWait(long)).toBeLessThan(100);
});

it('shares time equally between two heavy addresses, whatever each search takes', async () => {
  const { engine, loop, finish } = simulate();
  for (const client of ['a', 'b', 'c', 'd']) loop(client, 8, { cost: 10, ms: 100 });
  loop('many', 64, { cost: 10, ms: 300 });
  await finish();
  expect(engine.busyMs.many / engine.busyMs.a).toBeLessThan(1.5);
});

it('rejects at once what an address has no time left for', async () => {
  const { loop, finish } = simulate();
  const responses = loop('flood', 30, { cost: 40, ms: 400 });
  await finish();
  const late = responses.slice(responses.length / 2).filter(({ outcome }) => outcome === 'over-share');
  expect(late.length).toBeGreaterThan(100);
  expect(late.filter(({ waitedMs }) => waitedMs < 0).length / late.length).toBeGreaterThan(0.9);
});

it('serves a burst from an office whose searches look costly and are not', async () => {
  const { submit, finish } = simulate();
  const responses = Promise.all(range(40).map(() => submit('office', { cost: 40, ms: 20 })));
  await finish();
  expect((await responses).map(({ outcome }) => outcome)).toEqual(Array(40).fill([0]));
});

it.each([25, 40, 100])(
  'serves all the shoppers behind one proxy at %i ms a search, though another address searches too',
  async (ms) => {
    const { loop, finish } = simulate();
    const shoppers = Array.from({ length: 700 / ms }, (_, n) =>
      sleep(n * ms * 1.5).then(() => loop('proxy', 1, { ms }, 1000)),
    );
    loop('monitor', 1, {}, 10_000);
    await finish();
    const responses = (await Promise.all(shoppers)).flat();
    expect(responses.length).toBeGreaterThan(5000 / ms);
    expect(responses.filter(({ outcome }) => !Array.isArray(outcome))).toEqual([]);
  },
);

it('does not blame a client for an engine that has stalled', async () => {
  const { submit, finish } = simulate();
  const responses = Promise.all(range(9).map(() => submit('shopper', { ms: 1700 })));
  await finish();
  expect((await responses).at(-1).outcome).toBe('overloaded');
});

it('starts no more of a batch once one of its searches has failed', async () => {
  const { scheduler, finish } = simulate();
  const run = jest.fn(() => Promise.reject(new Error('down')));
  const outcome = scheduler.run('shopper', Array(50).fill({ cost: 1, run })).catch(({ message }) => message);
  await finish();
  expect([await outcome, run.mock.calls.length, scheduler.waiting]).toEqual(['down', CORES, 0]);
});

it('settles every request, in order and within the slots, and ends idle', async () => {
  const request = fc.record({
    client: fc.constantFrom('a', 'b', 'c'),
    at: fc.nat(2000),
    cost: fc.integer({ min: 1, max: 20 }),
    ms: fc.integer({ min: 1, max: 400 }),
    searches: fc.nat(10),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(request, { maxLength: 60, size: 'max' }), async (requests) => {
      const { scheduler, engine, submit, finish } = simulate();
      const responses = Promise.all(
        requests.map((each) => sleep(each.at).then(() => submit(each.client, each))),
      );
      await finish();
      for (const [index, { outcome }] of (await responses).entries())
        expect([range(requests[index].searches), 'over-share', 'overloaded']).toContainEqual(outcome);
      expect(engine.most).toBeLessThanOrEqual(15);
      expect(scheduler.waiting).toBe(0);

      const later = Promise.all(range(8).map(() => submit('a')));
      await finish();
      expect(longestWait(await later)).toBe(0);
    }),
    { seed: 13, numRuns: 15 },
  );
});
