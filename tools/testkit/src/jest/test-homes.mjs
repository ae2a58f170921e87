import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import stopShops from './stop-shops.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

export async function huojia(...args) {
  const running = promisify(execFile)(process.execPath, ['tools/cli/bin/huojia.mjs', ...args]);
  running.child.stderr.pipe(process.stderr);
  return (await running).stdout;
}

/**
 * Makes a home for each of Jest's workers, unless HUOJIA_TEST_HOME names a scratch one that is to be kept.
 * @param start is given the options of `huojia up` for each home, and returns the promises to wait for
 */
export async function withTestHomes({ maxWorkers }, start) {
  if (globalThis.temporaryHomes) throw new Error('Run service tests and end-to-end tests separately.');
  const kept = process.env.HUOJIA_TEST_HOME;
  globalThis.temporaryHomes = Array.from({ length: kept ? 0 : maxWorkers }, () =>
    mkdtempSync(join(tmpdir(), 'huojia-test-')),
  );
  const homes = kept ? [kept] : globalThis.temporaryHomes;
  process.env.HUOJIA_TEST_HOMES = JSON.stringify(homes);
  // A JVM that lives for minutes spends more on its optimising compiler than it gains.
  process.env.SEARCH_JAVA_OPTIONS ??= '-XX:TieredStopAtLevel=1';
  // Jest skips its teardown on Ctrl-C.
  process.once('SIGINT', () => {
    stopShops();
    process.exit(130);
  });

  const optionsFor = async (home) => [
    '--dev',
    '--home',
    home,
    ...(existsSync(join(home, 'home.json')) ? [] : ['--no-demo', '--port', String(await freePort())]),
  ];
  const outcomes = await Promise.allSettled(start(await Promise.all(homes.map(optionsFor))));
  const failure = outcomes.find(({ status }) => status === 'rejected');
  if (!failure) return;
  stopShops();
  throw failure.reason;
}
