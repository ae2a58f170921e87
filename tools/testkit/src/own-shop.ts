/** For a spec that needs a shop of another shape. It imports nothing that reads the shop's settings. */
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Below the ports that shops choose for themselves, and that the kernel hands out. */
export const somePort = () => randomInt(10_000, 19_000);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'huojia-test-'));
  chmodSync(folder, 0o755);
  return folder;
}

/** Under `npm run`, some variables would point an inner npm back at this checkout. */
export const outsideNpmRun = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^INIT_CWD$/.test(name),
  ),
);

const TODAYS_PROGRAM = join(__dirname, '../../../dist/cli/main.js');

/** Blocks until it is up, since the other helpers read its settings as they load. Require them afterwards. */
export function startOwnShop(options, settings = {}, startedBy = TODAYS_PROGRAM) {
  const home = (process.env.HUOJIA_SPEC_HOME = scratchFolder());
  const command = (program, ...args) =>
    spawnSync(process.execPath, [program, ...args, '--home', home], { encoding: 'utf8' });
  writeFileSync(
    join(home, '.env'),
    Object.entries(settings)
      .map(([name, value]) => `${name}=${value}\n`)
      .join(''),
  );
  const { status, stderr } = command(
    startedBy,
    'up',
    '--dev',
    '--no-demo',
    '--port',
    String(somePort()),
    ...options,
  );
  if (status !== 0) throw new Error(stderr);
  afterAll(() => {
    command(TODAYS_PROGRAM, 'down');
    rmSync(home, { recursive: true });
  });
}

export function runSpecs(names) {
  describe.each(names.split(' '))('%s', (name) => void jest.requireActual(`../../e2e/src/${name}.spec`));
}
