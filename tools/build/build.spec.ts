import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const checkout = join(__dirname, '../..');
let root: string;

beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'huojia-build-'))));
afterEach(() => rmSync(root, { recursive: true }));

it('prints an error in shared code once, and fails', () => {
  for (const path of ['tools/build', '.swcrc', 'tsconfig.base.json'])
    cpSync(join(checkout, path), join(root, path), { recursive: true });
  symlinkSync(join(checkout, 'node_modules'), join(root, 'node_modules'));
  writeFileSync(join(root, 'shared.ts'), "import './missing';");
  for (const app of ['item', 'user']) {
    mkdirSync(join(root, `apps/${app}/src`), { recursive: true });
    writeFileSync(join(root, `apps/${app}/src/main.ts`), "import '../../../shared';");
  }

  const { status, stderr } = spawnSync(process.execPath, ['tools/build/build.mjs', 'item', 'user'], {
    cwd: root,
    encoding: 'utf8',
  });

  expect(status).toBe(1);
  expect(stderr.match(/Could not resolve/g)).toHaveLength(1);
});
