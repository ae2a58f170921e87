import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import stopTestHomes from './stop-test-homes.mjs';
import tuneJvm from './tune-jvm.mjs';

/** Runs the `huojia` command, shows its progress, and resolves to its stdout. */
export async function huojia(...args) {
  const running = promisify(execFile)(process.execPath, ['tools/cli/bin/huojia.mjs', ...args]);
  running.child.stderr.pipe(process.stderr);
  return (await running).stdout;
}

/**
 * Creates and starts a temporary home for each Jest worker. The specs find them in HUOJIA_TEST_HOMES.
 * @param options.keptHome A home to use instead, which is left running afterwards.
 * @param start Takes each home with its options for `huojia up`, and returns the promises to wait for.
 */
export async function startTestHomes({ count, keptHome }, start) {
  if (globalThis.temporaryHomes) throw new Error('Run service tests and end-to-end tests separately.');
  globalThis.temporaryHomes = keptHome ? [] : createTemporaryHomes(count);
  globalThis.testContainers = [];
  const homes = keptHome ? [keptHome] : globalThis.temporaryHomes;
  process.env.HUOJIA_TEST_HOMES = JSON.stringify(homes);
  tuneJvm();

  const withOptions = homes.map(async (home) => ({ home, upOptions: await upOptions(home) }));
  const outcomes = await Promise.allSettled(start(await Promise.all(withOptions)));
  const failure = outcomes.find(({ status }) => status === 'rejected');
  if (!failure) return;
  await stopTestHomes();
  throw failure.reason;
}

function createTemporaryHomes(count) {
  const homes = Array.from({ length: count }, () => mkdtempSync(join(tmpdir(), 'huojia-test-')));
  spawn(process.execPath, ['tools/testkit/src/jest/watchdog.mjs', String(process.pid), ...homes], {
    stdio: 'ignore',
  });
  return homes;
}

async function upOptions(home) {
  const options = ['--dev', '--home', home];
  const isNew = !existsSync(join(home, 'home.json'));
  return isNew ? [...options, '--no-demo', '--port', String(await findFreePort())] : options;
}

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}
