import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagesAreInstalled } from './install-packages.mjs';

const root = mkdtempSync(join(tmpdir(), 'huojia-checkout-'));
afterAll(() => rmSync(root, { recursive: true }));

it("installs when a package is missing or of another version, but not for another platform's package", () => {
  const writeLockFile = (path, packages) => writeFileSync(join(root, path), JSON.stringify({ packages }));
  writeLockFile('package-lock.json', { '': {}, a: { version: '2' }, mac: { version: '1', optional: true } });
  expect(packagesAreInstalled(root)).toBe(false);

  mkdirSync(join(root, 'node_modules'));
  writeLockFile('node_modules/.package-lock.json', { a: { version: '1' } });
  expect(packagesAreInstalled(root)).toBe(false);

  writeLockFile('node_modules/.package-lock.json', { a: { version: '2' } });
  expect(packagesAreInstalled(root)).toBe(true);
});
