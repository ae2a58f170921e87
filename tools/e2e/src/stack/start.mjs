import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import stop from './stop.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

/** Starts a shop of the tests' own, unless HUOJIA_TEST_HOME names a scratch one that is to be kept. */
export default async function start() {
  process.env.HUOJIA_TEST_BROWSER = execFileSync(
    process.execPath,
    ['tools/cli/bin/huojia.mjs', 'test-browser', '--json'],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
      encoding: 'utf8',
    },
  );

  const options = [];
  if (!process.env.HUOJIA_TEST_HOME) {
    process.env.HUOJIA_TEST_HOME = globalThis.temporaryHome = mkdtempSync(join(tmpdir(), 'huojia-test-'));
    options.push('--no-demo', '--port', String(await freePort()));
  }
  const command = [
    'tools/cli/bin/huojia.mjs',
    'up',
    '--dev',
    '--home',
    process.env.HUOJIA_TEST_HOME,
    ...options,
  ];
  try {
    execFileSync(process.execPath, command, { stdio: ['ignore', 'ignore', 'inherit'] });
  } catch (error) {
    stop();
    throw error;
  }
  // Jest skips its teardown on Ctrl-C.
  process.once('SIGINT', () => {
    stop();
    process.exit(130);
  });
}
