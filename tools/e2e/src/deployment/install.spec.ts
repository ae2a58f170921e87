/** Installs the committed code as a package, and runs it. It needs the npm registry. */
import { outsideNpmRun, scratchFolder, somePort } from '@huojia/testkit/own-shop';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(__dirname, '../../../..');
const folder = scratchFolder();
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env: outsideNpmRun, encoding: 'utf8', stdio: 'pipe' });
afterAll(() => rmSync(folder, { recursive: true }));

function packed() {
  run(folder, 'git', 'clone', root, 'clone');
  run(join(folder, 'clone'), 'npm', 'pack', '--pack-destination', folder);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
}

it.each([
  ['tarball', packed],
  ['git', () => `git+file://${root}`],
])(
  'installs from a %s outside the checkout, and serves the demo shop',
  async (name, source) => {
    const project = join(folder, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    run(project, 'npm', 'install', '--no-audit', '--no-fund', source());
    const huojia = (...args) =>
      JSON.parse(run(project, 'node_modules/.bin/huojia', ...args, '--home', 'shop', '--json'));
    try {
      const { url } = huojia('up', '--port', String(somePort()));
      expect(huojia('search', '手机').total).toBeGreaterThan(0);
      expect(huojia('sql', 'SELECT COUNT(*) FROM goods').rows[0][0]).toBeGreaterThan(1500);
      const script = /src="(\/assets\/[^"]+)"/.exec(await (await fetch(url)).text())[1];
      expect((await fetch(url + script)).status).toBe(200);
    } finally {
      huojia('down');
    }
  },
  900_000,
);
