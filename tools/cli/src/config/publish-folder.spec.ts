import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publishFolder } from './publish-folder';

let root;
beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'huojia-pages-'))));
afterEach(() => rmSync(root, { recursive: true }));

function publish(name) {
  const build = mkdtempSync(join(root, 'build-'));
  writeFileSync(join(build, name), name);
  publishFolder(build, join(root, 'served'), join(root, 'markers'));
  return readdirSync(join(root, 'served')).sort();
}

function age(path, days) {
  const time = new Date(Date.now() - days * 86_400_000);
  utimesSync(join(root, path), time, time);
}

it("keeps a build's scripts for a week after they are replaced, however long they were served", () => {
  mkdirSync(join(root, 'served'));
  writeFileSync(join(root, 'served/old.js'), '');
  age('served/old.js', 30);
  expect(publish('new.js')).toEqual(['new.js', 'old.js']);

  age('markers/old.js', 6);
  expect(publish('new.js')).toEqual(['new.js', 'old.js']);
  age('markers/old.js', 8);
  expect(publish('new.js')).toEqual(['new.js']);
});

it('starts the week again for a script that came back in between', () => {
  publish('a.js');
  publish('b.js');
  age('markers/a.js', 8);
  publish('a.js');
  expect(publish('b.js')).toEqual(['a.js', 'b.js']);
});
