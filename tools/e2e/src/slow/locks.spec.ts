import { eventually } from '@huojia/testkit/eventually';
import { root, settings } from '@huojia/testkit/home';
import { redis } from '@huojia/testkit/servers';
import { startSpareRedis } from '@huojia/testkit/spare-redis';
import { uniqueName } from '@huojia/testkit/stock';
import { buildSync } from 'esbuild';
import { fork } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const program = join(root, 'dist/lock-holder/main.js');
const LONG_MS = 60_000;
const SHORT_MS = 1500;
const children = [];
let redlockServers;
let singleServerHolders;
let redlockHolders;

/** Starts a lock-holder process, and returns functions that send it a command and assert on its response. */
async function startHolder(redlockUrls = []) {
  const child = fork(program, [settings.REDIS_URL, ...redlockUrls], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  children.push(child);
  const events = [];
  child.on('message', (event) => events.push(event));
  const holder = {
    events,
    signal: (name) => child.kill(name),
    send: (action, lock, options = {}) => child.send({ action, ...lock, ...options }),
    async expectEvents(...expected) {
      await eventually(async () => expect(events.length).toBeGreaterThanOrEqual(expected.length));
      expect(events.splice(0, expected.length)).toEqual(expected);
    },
    async acquire(lock, options = {}) {
      holder.send('acquire', lock, { waitMs: LONG_MS, ...options });
      await holder.expectEvents('acquired');
    },
    async expectBusy(lock) {
      holder.send('acquire', lock);
      await holder.expectEvents('LockBusyError');
    },
    async release(lock) {
      holder.send('release', lock);
      await holder.expectEvents('released');
    },
  };
  await holder.expectEvents('ready');
  return holder;
}

beforeAll(async () => {
  const entryPoints = [join(__dirname, '../support/lock-holder.ts')];
  buildSync({
    entryPoints,
    outfile: program,
    bundle: true,
    platform: 'node',
    packages: 'external',
    tsconfig: join(root, 'tsconfig.base.json'),
  });
  redlockServers = await Promise.all([1, 2, 3].map(() => startSpareRedis()));
  const startThree = (urls) => Promise.all([1, 2, 3].map(() => startHolder(urls)));
  singleServerHolders = await startThree([]);
  redlockHolders = await startThree(redlockServers.map(({ url }) => url));
});
afterAll(async () => {
  for (const child of children) child.kill('SIGKILL');
  await Promise.all(redlockServers.map((server) => server.stop()));
});

describe.each([
  ['a token lock', 'token'],
  ['a reentrant lock', 'reentrant'],
  ['a fair lock', 'fair'],
  ['a write lock', 'write'],
  ['a Redlock', 'reentrant', true],
])('%s', (_, kind, isRedlock) => {
  const holders = () => (isRedlock ? redlockHolders : singleServerHolders);
  const newLock = (leaseMs) => ({ kind, name: uniqueName(), leaseMs });

  it('admits one process at a time', async () => {
    const lock = newLock(LONG_MS);

    for (const holder of holders()) holder.send('increment', lock, { times: 15, waitMs: LONG_MS });

    for (const holder of holders()) await holder.expectEvents('incremented');
    expect(await redis('GET', lock.name)).toBe('45');
  });

  it("expires for a frozen holder, which is notified and cannot release the next holder's lock", async () => {
    const [frozen, next, third] = holders();
    const lock = newLock(SHORT_MS);
    await frozen.acquire(lock);

    frozen.signal('SIGSTOP');
    await next.acquire(lock, { leaseMs: LONG_MS }).finally(() => frozen.signal('SIGCONT'));

    await frozen.expectEvents('lost');
    frozen.send('release', lock);
    await frozen.expectEvents('LockLostError');
    await third.expectBusy(lock);
    await next.release(lock);
  });

  it('expires when its holder is killed', async () => {
    const [killed, next] = holders();
    const lock = newLock(SHORT_MS);
    await killed.acquire(lock);

    killed.signal('SIGKILL');

    const replacement = startHolder(isRedlock ? redlockServers.map(({ url }) => url) : []);
    await next.acquire(lock, { leaseMs: LONG_MS });
    await next.release(lock);
    holders()[0] = await replacement;
  });
});

it('renews a reentrant lock and lets its holder acquire it again, whereas a token lock expires', async () => {
  const [one, other, third] = singleServerHolders;
  const [renewed, fixed] = ['reentrant', 'token'].map((kind) => ({
    kind,
    name: uniqueName(),
    leaseMs: 3000,
  }));
  await one.acquire(renewed, { reenters: true });
  await third.acquire(fixed);

  await third.expectEvents('lost');
  await sleep(500);

  await other.expectBusy(renewed);
  await one.release(renewed);
  await other.acquire(renewed, { waitMs: 0 });
  await other.release(renewed);
});

const waitForQueueLength = (name, count) =>
  eventually(async () => expect(await redis('ZCARD', `lock:{${name}}:queue`)).toBe(count));

it('grants a fair lock in order of arrival', async () => {
  const lock = { kind: 'fair', name: uniqueName(), leaseMs: LONG_MS };
  const waiters = [...singleServerHolders, ...redlockHolders];
  for (const [position, holder] of waiters.entries()) {
    holder.send('acquire', lock, { waitMs: LONG_MS });
    await waitForQueueLength(lock.name, position + 1);
  }

  for (const holder of waiters) {
    await holder.expectEvents('acquired');
    expect(waiters.flatMap(({ events }) => events)).toEqual([]);
    await holder.release(lock);
  }
});

it('admits readers together but none ahead of a waiting writer, who is not blocked by a dead reader', async () => {
  const [reader, writer, lateReader] = singleServerHolders;
  const dyingReader = await startHolder();
  const name = uniqueName();
  const [read, write] = ['read', 'write'].map((kind) => ({ kind, name, leaseMs: LONG_MS }));
  await reader.acquire(read);
  await dyingReader.acquire(read, { leaseMs: SHORT_MS });
  writer.send('acquire', write, { waitMs: LONG_MS });
  await waitForQueueLength(name, 3);

  await lateReader.expectBusy(read);
  dyingReader.signal('SIGKILL');
  await waitForQueueLength(name, 2);
  expect(writer.events).toEqual([]);
  await reader.release(read);

  await writer.expectEvents('acquired');
  await lateReader.expectBusy(read);
  await writer.release(write);
});

it('keeps a Redlock with one server of three down, and loses it with two', async () => {
  const [one, other] = redlockHolders;
  const lock = { kind: 'reentrant', name: uniqueName(), leaseMs: 3000 };
  await one.acquire(lock);

  await redlockServers[0].stop();
  await sleep(lock.leaseMs);
  await other.expectBusy(lock);
  await one.release(lock);
  await other.acquire(lock);

  await redlockServers[1].stop();
  await other.expectEvents('lost');
  await one.expectBusy({ ...lock, name: uniqueName() });
});
