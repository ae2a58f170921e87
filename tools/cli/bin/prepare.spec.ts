import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildPrograms } from './build-programs.mjs';
import { packagesAreInstalled } from './install-packages.mjs';

const recordingBuild = `import fs from 'node:fs';
const names = process.argv.slice(2);
fs.appendFileSync('builds', names.join('+') + ' ');
if (fs.existsSync('broken')) process.exit(1);
for (const name of names) {
  fs.mkdirSync('dist/' + name, { recursive: true });
  fs.writeFileSync('dist/' + name + '/main.js', '');
}`;

describe('preparing a checkout', () => {
  let root: string;
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const build = () => buildPrograms(root, ['product', 'list']);
  const builds = () => readFileSync(join(root, 'builds'), 'utf8').trim().split(' ');

  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'huojia-checkout-'));
    write('tools/build/build.mjs', recordingBuild);
    jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  });

  afterEach(() => {
    jest.restoreAllMocks();
    rmSync(root, { recursive: true });
  });

  it('builds only what an edit affects', async () => {
    await build();
    for (const edited of ['apps/list/src/a.spec.ts', 'apps/list/src/a.ts', 'libs/search/text/src/b.ts']) {
      write(edited, 'edited');
      await build();
    }
    expect(builds()).toEqual(['product+list', 'list', 'product+list']);
  });

  it('builds once for two commands, though a killed one has left its lock', async () => {
    write('dist/build.lock', String(spawnSync(process.execPath, ['--version']).pid));
    await Promise.all([build(), build()]);
    expect(builds()).toEqual(['product+list']);
  });

  it('does not take a failed build for a finished one', async () => {
    write('broken', '');
    await expect(build()).rejects.toThrow('The build failed');
    rmSync(join(root, 'broken'));
    await build();
    expect(builds()).toHaveLength(2);
  });

  it("installs when a package is missing or of another version, but not for another platform's", () => {
    const lock = (packages: object) => JSON.stringify({ packages });
    write('package-lock.json', lock({ '': {}, a: { version: '2' }, mac: { version: '1', optional: true } }));
    expect(packagesAreInstalled(root)).toBe(false);
    write('node_modules/.package-lock.json', lock({ a: { version: '1' } }));
    expect(packagesAreInstalled(root)).toBe(false);
    write('node_modules/.package-lock.json', lock({ a: { version: '2' } }));
    expect(packagesAreInstalled(root)).toBe(true);
  });
});
