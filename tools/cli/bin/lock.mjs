import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const HEARTBEAT_MS = 2000;
const ABANDONED_AFTER_MS = 30_000;

/**
 * Runs `work` while no other process holds the lock file. A killed holder's lock is taken over.
 * This uses no library, because it also guards `npm ci`, which runs before any library is installed.
 * @template T
 * @param {string} path
 * @param {{ waiting: string, signal?: AbortSignal }} options `waiting` is printed once, if the wait is long.
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(path, { waiting, signal }, work) {
  mkdirSync(dirname(path), { recursive: true });
  for (let attempt = 0; !tryAcquire(path); attempt++) {
    if (attempt === 20) process.stderr.write(`${waiting}\n`);
    removeIfAbandoned(path);
    await sleep(100, undefined, { signal });
  }
  const heartbeat = setInterval(() => touch(path), HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(path, { force: true });
  }
}

/** @param {string} path */
function tryAcquire(path) {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}

/** @param {string} path */
function touch(path) {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // The folder has been deleted. The work that holds the lock will fail and report that.
  }
}

/** @param {string} path */
function removeIfAbandoned(path) {
  if (!isAbandoned(path)) return;
  // Only one waiter may remove it, or a slow waiter could remove the lock that a faster one has just acquired.
  const takeoverLock = `${path}.takeover`;
  if (tryAcquire(takeoverLock)) {
    if (isAbandoned(path)) rmSync(path, { force: true });
    rmSync(takeoverLock, { force: true });
  } else if (isAbandoned(takeoverLock)) {
    rmSync(takeoverLock, { force: true });
  }
}

/** @param {string} path */
function isAbandoned(path) {
  try {
    // The age is checked too, because a dead holder's process id may have been reused by another program.
    if (Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER_MS) return true;
    const holder = Number(readFileSync(path, 'utf8'));
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

/** @param {unknown} error */
function errorCode(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}
