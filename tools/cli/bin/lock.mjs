import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const HEARTBEAT_MS = 2000;
const ABANDONED_AFTER_MS = 30_000;

/**
 * Runs `work` while no other process holds the lock file. A killed holder's lock is taken over.
 * Written here because it guards `npm ci` itself, before any library is there.
 * @template T
 * @param {string} path
 * @param {{ waiting: string, signal?: AbortSignal }} options `waiting` is said once, if the wait is long.
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(path, { waiting, signal }, work) {
  mkdirSync(dirname(path), { recursive: true });
  for (let attempt = 0; !claim(path); attempt++) {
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
function claim(path) {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** @param {string} path */
function touch(path) {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // The folder was deleted under us, which the work itself will report.
  }
}

/** @param {string} path */
function removeIfAbandoned(path) {
  if (!isAbandoned(path)) return;
  // One waiter at a time, or a slow one could remove the lock that a quick one has just claimed.
  const turn = `${path}.takeover`;
  if (claim(turn)) {
    if (isAbandoned(path)) rmSync(path, { force: true });
    rmSync(turn, { force: true });
  } else if (isAbandoned(turn)) {
    rmSync(turn, { force: true });
  }
}

/** @param {string} path */
function isAbandoned(path) {
  try {
    // The age settles it when the holder's process id has been given to another program.
    if (Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER_MS) return true;
    const holder = Number(readFileSync(path, 'utf8'));
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** @param {unknown} error */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}
