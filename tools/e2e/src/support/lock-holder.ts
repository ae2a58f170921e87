/** A child process for the lock tests. It runs the commands that its parent sends, and reports what happens. */
import 'reflect-metadata';
import { Locks } from '@huojia/platform/lock';
import { RedisConnection } from '@huojia/platform/redis';
import { setTimeout as sleep } from 'node:timers/promises';

const [url, ...redlockUrls] = process.argv.slice(2);
const redis = new RedisConnection(url);
const locks = new Locks(redis, redlockUrls);
redis.onModuleInit();
locks.onModuleInit();

const finishWorkByLockName = new Map();
const report = (event) => process.send(event);

const lockFor = ({ kind, name, leaseMs }) =>
  ['read', 'write'].includes(kind) ? locks.readWrite(name, leaseMs)[kind] : locks[kind](name, leaseMs);

const handlers = {
  /** Holds the lock until the `release` command. */
  async acquire(command) {
    const work = (lost) => {
      lost.addEventListener('abort', () => report('lost'));
      report('acquired');
      return new Promise((resolve) => finishWorkByLockName.set(command.name, resolve));
    };
    const outerWork = command.reenters ? () => lockFor(command).withLock(work) : work;
    await lockFor(command).withLock(outerWork, command);
    report('released');
  },
  release: async ({ name }) => finishWorkByLockName.get(name)(),
  /** Increments a counter by separate reads and writes, which lose updates unless the lock works. */
  async increment(command) {
    for (let done = 0; done < command.times; done++) {
      await lockFor(command).withLock(async () => {
        const count = Number(await redis.client.get(command.name));
        await sleep(2);
        await redis.client.set(command.name, count + 1, 'EX', 600);
      }, command);
    }
    report('incremented');
  },
};

process.on('message', (command) =>
  handlers[command.action](command).catch((error) => report(error.constructor.name)),
);
process.on('disconnect', () => process.exit());
redis.client.once('ready', () => report('ready'));
