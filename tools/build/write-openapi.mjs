// Writes docs/openapi.json, or the file that is named, from the controllers of all five services. It needs no server.
import { build } from 'esbuild';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { root, sharedOptions } from './bundle-options.mjs';

const controllerFiles = ['apps', 'libs']
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map(
      (path) => `./${folder}/${path}`,
    ),
  )
  .filter((path) => path.endsWith('.controller.ts'))
  .sort();

// No project may import the services, so this entry point exists only for the bundler.
const contents = `
  require('reflect-metadata');
  exports.controllerFiles = [${controllerFiles.map((path) => `require(${JSON.stringify(path)})`).join()}];
  exports.writeDocument = require('./tools/openapi/src/write-document.ts').writeDocument;`;

// The bundle must be inside the checkout to find the npm packages.
mkdirSync(join(root, 'build'), { recursive: true });
const folder = mkdtempSync(join(root, 'build', 'openapi-'));
try {
  const outfile = join(folder, 'main.js');
  await build({ ...sharedOptions, stdin: { contents, resolveDir: root }, outfile });
  const bundle = createRequire(import.meta.url)(outfile);
  const committed = join(root, 'docs/openapi.json');
  await bundle.writeDocument(bundle.controllerFiles, committed, resolve(process.argv[2] ?? committed));
} finally {
  rmSync(folder, { recursive: true });
}
