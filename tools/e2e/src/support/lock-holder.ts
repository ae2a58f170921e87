/** A process that takes locks as its parent asks, and reports each turn of events. */
import 'reflect-metadata';
import { Locks } from '@huojia/platform/lock';
import { RedisConnection } from '@huojia/platform/redis';
import { setTimeout as sleep } from 'node:timers/promises';

const [url, ...independentUrls] = process.argv.slice(2);
const redis = new RedisConnection(url);
const locks = new Locks(redis, independentUrls);
redis.onModuleInit();
locks.onModuleInit();
const releases = new Map();
const report = (event) => process.send(event);

const lockFor = ({ kind, name, leaseMs }) =>
  ['read', 'write'].includes(kind) ? locks.readWrite(name, leaseMs)[kind] : locks[kind](name, leaseMs);

const orders = {
  async take(order) {
    const work = (lost) => {
      lost.addEventListener('abort', () => report('lost'));
      report('held');
      return new Promise((resolve) => releases.set(order.name, resolve));
    };
    const inner = order.twice ? () => lockFor(order).withLock(work) : work;
    await lockFor(order).withLock(inner, order);
    report('released');
  },
  release: async ({ name }) => releases.get(name)(),
  /** Adds one to a counter, in a way that loses some unless the lock works. */
  async count(order) {
    for (let turn = 0; turn < order.turns; turn++) {
      await lockFor(order).withLock(async () => {
        const count = Number(await redis.client.get(order.name));
        await sleep(2);
        await redis.client.set(order.name, count + 1, 'EX', 600);
      }, order);
    }
    report('counted');
  },
};

process.on('message', (order) => orders[order.verb](order).catch((error) => report(error.constructor.name)));
process.on('disconnect', () => process.exit());
redis.client.once('ready', () => report('ready'));
