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
let spares, plain, red;

async function startHolder(urls = []) {
  const child = fork(program, [settings.REDIS_URL, ...urls], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  children.push(child);
  const events = [];
  child.on('message', (event) => events.push(event));
  const holder = {
    events,
    signal: (name) => child.kill(name),
    order: (verb, lock, more = {}) => child.send({ verb, ...lock, ...more }),
    async reports(...expected) {
      await eventually(async () => expect(events.length).toBeGreaterThanOrEqual(expected.length));
      expect(events.splice(0, expected.length)).toEqual(expected);
    },
    async takes(lock, more = {}) {
      holder.order('take', lock, { waitMs: LONG_MS, ...more });
      await holder.reports('held');
    },
    async isRefused(lock) {
      holder.order('take', lock);
      await holder.reports('LockBusyError');
    },
    async releases(lock) {
      holder.order('release', lock);
      await holder.reports('released');
    },
  };
  await holder.reports('ready');
  return holder;
}

beforeAll(async () => {
  const entryPoints = [join(__dirname, 'support/lock-holder.ts')];
  buildSync({
    entryPoints,
    outfile: program,
    bundle: true,
    platform: 'node',
    packages: 'external',
    tsconfig: join(root, 'tsconfig.base.json'),
  });
  spares = await Promise.all([1, 2, 3].map(() => startSpareRedis()));
  [plain, red] = await Promise.all(
    [[], spares.map(({ url }) => url)].map((urls) => Promise.all([1, 2, 3].map(() => startHolder(urls)))),
  );
});
afterAll(async () => {
  for (const child of children) child.kill('SIGKILL');
  await Promise.all(spares.map((spare) => spare.stop()));
});

describe.each([
  ['a token lock', 'token'],
  ['a reentrant lock', 'reentrant'],
  ['a fair lock', 'fair'],
  ['a write lock', 'write'],
  ['a RedLock', 'reentrant', true],
])('%s', (_, kind, isRed) => {
  const holders = () => (isRed ? red : plain);
  const newLock = (leaseMs) => ({ kind, name: uniqueName(), leaseMs });

  it('lets one process in at a time', async () => {
    const lock = newLock(LONG_MS);

    for (const holder of holders()) holder.order('count', lock, { turns: 15, waitMs: LONG_MS });

    for (const holder of holders()) await holder.reports('counted');
    expect(await redis('GET', lock.name)).toBe('45');
  });

  it('passes on from a frozen holder, which learns of it and cannot free its successor', async () => {
    const [frozen, next, third] = holders();
    const lock = newLock(SHORT_MS);
    await frozen.takes(lock);

    frozen.signal('SIGSTOP');
    await next.takes(lock, { leaseMs: LONG_MS }).finally(() => frozen.signal('SIGCONT'));

    await frozen.reports('lost');
    frozen.order('release', lock);
    await frozen.reports('LockLostError');
    await third.isRefused(lock);
    await next.releases(lock);
  });

  it('passes on from a killed holder', async () => {
    const [victim, next] = holders();
    const lock = newLock(SHORT_MS);
    await victim.takes(lock);

    victim.signal('SIGKILL');

    const replacing = startHolder(isRed ? spares.map(({ url }) => url) : []);
    await next.takes(lock, { leaseMs: LONG_MS });
    await next.releases(lock);
    holders()[0] = await replacing;
  });
});

it('renews a reentrant lock past its lease, and lets its holder in again; a token lock just ends', async () => {
  const [one, other, third] = plain;
  const [renewed, fixed] = ['reentrant', 'token'].map((kind) => ({
    kind,
    name: uniqueName(),
    leaseMs: 3000,
  }));
  await one.takes(renewed, { twice: true });
  await third.takes(fixed);

  await third.reports('lost');
  await sleep(500);

  await other.isRefused(renewed);
  await one.releases(renewed);
  await other.takes(renewed, { waitMs: 0 });
  await other.releases(renewed);
});

const untilQueued = (name, count) =>
  eventually(async () => expect(await redis('ZCARD', `lock:{${name}}:queue`)).toBe(count));

it('gives a fair lock in the order of asking', async () => {
  const lock = { kind: 'fair', name: uniqueName(), leaseMs: LONG_MS };
  const line = [...plain, ...red];
  for (const [place, holder] of line.entries()) {
    holder.order('take', lock, { waitMs: LONG_MS });
    await untilQueued(lock.name, place + 1);
  }

  for (const holder of line) {
    await holder.reports('held');
    expect(line.flatMap(({ events }) => events)).toEqual([]);
    await holder.releases(lock);
  }
});

it('lets readers in together, but none past a waiting writer, who outlasts a dead one', async () => {
  const [[reader, writer, late], dying] = [plain, await startHolder()];
  const name = uniqueName();
  const [read, write] = ['read', 'write'].map((kind) => ({ kind, name, leaseMs: LONG_MS }));
  await reader.takes(read);
  await dying.takes(read, { leaseMs: SHORT_MS });
  writer.order('take', write, { waitMs: LONG_MS });
  await untilQueued(name, 3);

  await late.isRefused(read);
  dying.signal('SIGKILL');
  await untilQueued(name, 2);
  expect(writer.events).toEqual([]);
  await reader.releases(read);

  await writer.reports('held');
  await late.isRefused(read);
  await writer.releases(write);
});

it('keeps a RedLock with one server of three down, and loses it with two', async () => {
  const [one, other] = red;
  const lock = { kind: 'reentrant', name: uniqueName(), leaseMs: 3000 };
  await one.takes(lock);

  await spares[0].stop();
  await sleep(lock.leaseMs);
  await other.isRefused(lock);
  await one.releases(lock);
  await other.takes(lock);

  await spares[1].stop();
  await other.reports('lost');
  await one.isRefused({ ...lock, name: uniqueName() });
});
