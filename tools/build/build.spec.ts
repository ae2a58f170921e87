/** Runs the real launcher, Nx configuration and bundler on a small workspace that, like a zip download, has no .git. */
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const checkout = join(__dirname, '../..');
const parent = fs.mkdtempSync(join(tmpdir(), 'huojia-build-'));
const root = join(parent, 'huojia');

const read = (path) => fs.readFileSync(join(root, path), 'utf8');
const remove = (path) => fs.rmSync(join(root, path), { recursive: true, force: true });
const runProgram = (name) =>
  execFileSync(process.execPath, [join(root, 'dist', name, 'main.js')], { encoding: 'utf8' }).trim();
const buildHashes = () => ({ item: read('dist/item/build.sha256'), user: read('dist/user/build.sha256') });

function write(path, text) {
  fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  fs.writeFileSync(join(root, path), text);
}

/** Resolves to the launcher's output, and the names of the programs that were compiled rather than restored. */
async function build() {
  write('compiled.log', '');
  const result = await new Promise((resolve) => {
    execFile(process.execPath, ['launch.mjs'], { cwd: root }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
  return { ...result, compiled: read('compiled.log').split(' ').filter(Boolean).sort() };
}

const launcher = `
import { prepare } from './tools/cli/bin/prepare.mjs';
await prepare(['item', 'user']).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
`;

/** Records each compilation, and makes the edit that a test wants to happen after Nx has hashed the sources. */
const instrumentation = `
import * as fs from 'node:fs';
fs.appendFileSync('compiled.log', process.argv[2] + ' ');
if (fs.existsSync('late-edit')) fs.renameSync('late-edit', 'apps/item/src/main.ts');
`;

beforeAll(async () => {
  const configFiles = ['nx.json', '.nxignore', '.gitignore', '.swcrc', 'package.json', 'package-lock.json'];
  for (const path of ['tools/build', 'tools/cli/bin', ...configFiles]) {
    fs.cpSync(join(checkout, path), join(root, path), { recursive: true });
  }
  fs.symlinkSync(join(checkout, 'node_modules'), join(root, 'node_modules'));
  write('launch.mjs', launcher);
  write('tools/build/build.mjs', instrumentation + read('tools/build/build.mjs'));
  write('tools/build/project.json', JSON.stringify({ name: 'build' }));
  write(
    'tsconfig.base.json',
    JSON.stringify({ compilerOptions: { paths: { '@huojia/shared': ['./libs/shared/src/index.ts'] } } }),
  );
  write('libs/shared/project.json', JSON.stringify({ name: 'shared' }));
  write('libs/shared/src/index.ts', "export const greeting = 'hello';");
  for (const name of ['item', 'user']) {
    write(`apps/${name}/project.json`, JSON.stringify({ name, targets: { build: {} } }));
    write(`apps/${name}/src/main.ts`, "import { greeting } from '@huojia/shared'; console.log(greeting);");
  }
  // Some people keep their home folder in git and ignore everything in it by default.
  execFileSync('git', ['init', '--quiet', parent]);
  fs.writeFileSync(join(parent, '.gitignore'), '*');
});

afterAll(() => fs.rmSync(parent, { recursive: true }));

// Each test continues from the state that the one before it left.
it('builds once for two commands, though a killed one has left its lock, and keeps stdout for --json', async () => {
  write('dist/build.lock', String(spawnSync(process.execPath, ['--version']).pid));

  for (const result of await Promise.all([build(), build()])) {
    expect(result).toMatchObject({ status: 0, stdout: '', compiled: ['item', 'user'] });
  }
  expect(runProgram('item')).toBe('hello');
});

it('does not start Nx when only tests or tools have changed', async () => {
  write('apps/item/src/main.spec.ts', 'edited');
  write('apps/item/test/fake.ts', 'edited');
  write('tools/bench/src/main.ts', 'edited');

  expect(await build()).toEqual({ status: 0, stdout: '', stderr: '', compiled: [] });
});

it('writes nothing after a built checkout has been made read-only', async () => {
  const before = fs.statSync(join(root, 'dist')).mtimeMs;
  fs.chmodSync(join(root, 'package.json'), 0o444);
  const result = await build();
  fs.chmodSync(join(root, 'package.json'), 0o644);

  expect(result).toEqual({ status: 0, stdout: '', stderr: '', compiled: [] });
  expect(fs.statSync(join(root, 'dist')).mtimeMs).toBe(before);
});

it("replaces an earlier release's build", async () => {
  remove('dist');
  write('dist/item/main.js', "console.log('old');");
  write('dist/item/sources.sha256', 'old');

  expect(await build()).toMatchObject({ status: 0 });
  expect(runProgram('item')).toBe('hello');
  expect(fs.readdirSync(join(root, 'dist/item'))).toEqual(['build.sha256', 'main.js', 'main.js.map']);
});

it('leaves the programs in dist untouched on a cache hit', async () => {
  const before = fs.statSync(join(root, 'dist/item/main.js'));
  remove('dist/stamps/item');

  expect(await build()).toMatchObject({ status: 0, stderr: 'Building item…\n', compiled: [] });
  expect(fs.statSync(join(root, 'dist/item/main.js'))).toMatchObject({
    ino: before.ino,
    ctimeMs: before.ctimeMs,
  });
});

it('restores deleted programs from the cache', async () => {
  const before = buildHashes();
  remove('dist');
  remove('build');

  expect(await build()).toMatchObject({ status: 0, compiled: [] });
  expect(buildHashes()).toEqual(before);
});

it('compiles every program that imports an edited lib, even if the edit kept the size and modification time', async () => {
  for (const greeting of ['howdy', 'salut']) {
    write('libs/shared/src/index.ts', `export const greeting = '${greeting}';`);
    fs.utimesSync(join(root, 'libs/shared/src/index.ts'), 1e9, 1e9);

    expect(await build()).toMatchObject({ status: 0, compiled: ['item', 'user'] });
    expect(runProgram('user')).toBe(greeting);
  }
});

it('prints an error in a shared lib once, keeps the last good build, and fails until it is fixed', async () => {
  const working = read('libs/shared/src/index.ts');
  write('libs/shared/src/index.ts', `import './missing'; ${working}`);

  const { status, stdout, stderr } = await build();
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain('The build failed');
  expect(stderr.match(/Could not resolve/g)).toHaveLength(1);
  expect(runProgram('user')).toBe('salut');
  expect(await build()).toMatchObject({ status: 1, compiled: [expect.any(String)] });

  write('libs/shared/src/index.ts', working);
  expect(await build()).toMatchObject({ status: 0 });
});

it('compiles only the edited program, and changes only its hash', async () => {
  const before = buildHashes();
  write('apps/item/src/main.ts', "console.log('edited');");

  expect(await build()).toMatchObject({ status: 0, compiled: ['item'] });
  expect(buildHashes().item).not.toBe(before.item);
  expect(buildHashes().user).toBe(before.user);
});

it('does not cache an edit made during the build as the result of the sources before it', async () => {
  write('apps/item/src/main.ts', "console.log('first');");
  write('late-edit', "console.log('second');");
  await build();
  expect(runProgram('item')).toBe('second');

  write('apps/item/src/main.ts', "console.log('first');");
  await build();
  expect(runProgram('item')).toBe('first');
});

it('compiles again when .swcrc changes, and keeps the hashes if the result is the same', async () => {
  const before = buildHashes();
  write('.swcrc', `${read('.swcrc')}\n`);

  expect(await build()).toMatchObject({ status: 0, compiled: ['item', 'user'] });
  expect(buildHashes()).toEqual(before);
});

it('changes every hash when the lock file changes, so that services restart on the new packages', async () => {
  const before = buildHashes();
  write('package-lock.json', `${read('package-lock.json')}\n`);

  expect(await build()).toMatchObject({ status: 0, compiled: ['item', 'user'] });
  expect(buildHashes().item).not.toBe(before.item);
  expect(buildHashes().user).not.toBe(before.user);
});
