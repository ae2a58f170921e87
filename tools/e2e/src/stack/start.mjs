import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import stop from './stop.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

async function huojia(...args) {
  const running = promisify(execFile)(process.execPath, ['tools/cli/bin/huojia.mjs', ...args]);
  running.child.stderr.pipe(process.stderr);
  return (await running).stdout;
}

/** Starts a shop for each of Jest's workers, unless HUOJIA_TEST_HOME names a scratch one that is to be kept. */
export default async function start({ maxWorkers }) {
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
    stop();
    process.exit(130);
  });

  try {
    const ups = homes.map(async (home) =>
      huojia(
        'up',
        '--dev',
        '--home',
        home,
        ...(kept ? [] : ['--no-demo', '--port', String(await freePort())]),
      ),
    );
    const outcomes = await Promise.allSettled([huojia('test-browser', '--json'), ...ups]);
    const failure = outcomes.find(({ status }) => status === 'rejected');
    if (failure) throw failure.reason;
  } catch (error) {
    stop();
    throw error;
  }
}
