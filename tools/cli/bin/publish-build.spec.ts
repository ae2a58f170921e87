import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publishBuild } from './publish-build.mjs';

let root;
const built = (name) => join(root, 'build/item', name);

function writeBuild(files) {
  const checksums = {};
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(built(name), text);
    checksums[name] = createHash('sha256').update(text).digest('hex');
  }
  writeFileSync(built('checksums.json'), JSON.stringify(checksums));
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'huojia-checkout-'));
  mkdirSync(join(root, 'build/item'), { recursive: true });
  writeFileSync(join(root, 'package-lock.json'), '{}');
  writeBuild({ 'main.js': 'old', 'worker.js': 'old' });
  publishBuild(root, 'item');
  writeBuild({ 'main.js': 'new' });
});

afterEach(() => rmSync(root, { recursive: true }));

it('replaces changed files, and deletes those that the new build lacks', () => {
  expect(publishBuild(root, 'item')).toBe(true);
  expect(readdirSync(join(root, 'dist/item'))).toEqual(['build.sha256', 'main.js']);
  expect(readFileSync(join(root, 'dist/item/main.js'), 'utf8')).toBe('new');
});

it.each([
  ['a file is missing', () => rmSync(built('main.js'))],
  ['a file is incomplete', () => writeFileSync(built('main.js'), 'ne')],
  ['the checksums are missing', () => rmSync(built('checksums.json'))],
  ['the checksums are incomplete', () => writeFileSync(built('checksums.json'), '{"ma')],
])('copies nothing from a half-restored build in which %s', (_, interfere) => {
  interfere();

  expect(publishBuild(root, 'item')).toBe(false);
  expect(readFileSync(join(root, 'dist/item/main.js'), 'utf8')).toBe('old');
});
