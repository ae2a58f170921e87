/**
 * Serves the demo shop from containers, and runs other tests on it. Each runs in a Jest of its own, because a private
 * engine's ports are in another network namespace.
 */
import { scratchFolder, somePort } from '@huojia/testkit/own-shop';
import { runBesideEngine, startEngine, stopEngine } from './docker/engine';

jest.setTimeout(3_600_000);
const home = scratchFolder();
const huojia = (...args) => runBesideEngine([process.execPath, 'dist/cli/main.js', ...args, '--home', home]);
const runJest = (args, env = {}) =>
  runBesideEngine([process.execPath, 'node_modules/jest/bin/jest.js', '--runInBand', ...args], {
    HUOJIA_TEST_HOME: home,
    ...env,
  });

beforeAll(async () => {
  await startEngine();
  expect(await huojia('up', '--runtime', 'docker', '--port', String(somePort()))).toBe(0);
});

afterAll(async () => {
  await huojia('destroy', '--yes');
  await stopEngine();
});

it('passes the tests of what only containers do', async () => {
  expect(await runJest(['--selectProjects', 'containers'])).toBe(0);
});

it('passes the end-to-end tests', async () => {
  expect(await runJest(['--selectProjects', 'e2e'])).toBe(0);
});

it('passes the tests of operating a shop', async () => {
  const specs = 'slow/(backup|crashes|doctor|https|monitoring|stack-commands)';
  expect(await runJest(['--selectProjects', 'slow', '--testPathPatterns', specs])).toBe(0);
});

it('passes the service tests on servers from Testcontainers', async () => {
  expect(await huojia('down')).toBe(0);
  expect(await runJest(['--selectProjects', 'service'], { HUOJIA_TEST_SERVERS: '' })).toBe(0);
});
