/** For a spec that needs a shop with its own configuration. This file must import nothing that reads a shop's settings. */
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Returns a random port below those that shops choose for themselves, and below the kernel's ephemeral ports. */
export const somePort = () => randomInt(10_000, 19_000);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'huojia-test-'));
  chmodSync(folder, 0o755);
  return folder;
}

/** The environment without the variables that `npm run` adds, which would point a nested npm back at this checkout. */
export const outsideNpmRun = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^INIT_CWD$/.test(name),
  ),
);

const CURRENT_CLI = join(__dirname, '../../../dist/cli/main.js');

/** Starts a shop synchronously, because the other helpers read its settings as they load. Require them afterwards. */
export function startOwnShop(options, settings = {}, startedBy = CURRENT_CLI) {
  startShop(['--no-demo', ...options], settings, startedBy);
}

/** Like `startOwnShop`, but the shop has the demo goods, as a new user's does. */
export function startDemoShop(settings = {}) {
  startShop([], settings, CURRENT_CLI);
}

function startShop(options, settings, startedBy) {
  const home = scratchFolder();
  process.env.HUOJIA_SPEC_HOME = home;
  const command = (program, ...args) =>
    spawnSync(process.execPath, [program, ...args, '--home', home], { encoding: 'utf8' });
  writeFileSync(
    join(home, '.env'),
    Object.entries(settings)
      .map(([name, value]) => `${name}=${value}\n`)
      .join(''),
  );
  const { status, stderr } = command(startedBy, 'up', '--dev', '--port', String(somePort()), ...options);
  if (status !== 0) throw new Error(stderr);
  afterAll(() => {
    command(CURRENT_CLI, 'destroy', '--yes');
    rmSync(home, { recursive: true, force: true });
  });
}

/**
 * Reruns end-to-end specs on this spec's own shop.
 * @param names the spec files without `.spec.ts`, separated by spaces
 */
export function runSpecs(names) {
  describe.each(names.split(' '))('%s', (name) => void jest.requireActual(`../../e2e/src/${name}.spec`));
}
