import { transformFile } from '@swc/core';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @type {Readonly<Record<string, string>>} */
const programFolders = {
  product: 'apps/product',
  list: 'apps/list',
  item: 'apps/item',
  activity: 'apps/activity',
  user: 'apps/user',
  cli: 'tools/cli',
  chaos: 'tools/chaos',
  bench: 'tools/bench',
  'bare-route': 'tools/bare-route',
  'search-peers': 'tools/search-peers',
};

/**
 * A worker thread or a helper process loads a file of its own, so each one is another entry point of its program.
 * @type {Readonly<Record<string, Record<string, string>>>}
 */
const otherEntryPoints = {
  cli: {
    'segment-writer': 'libs/search/table/src/redis/segment-writer.ts',
    supervisor: 'tools/cli/src/runtimes/native/supervisor/main.ts',
  },
  list: {
    'analysis-main': 'apps/list/src/engine/analysis-main.ts',
    'embedding-thread': 'libs/search/embedding/src/embedding-thread.ts',
  },
};

/**
 * Nest injects by decorator metadata, which swc emits and esbuild does not.
 * @type {import('esbuild').Plugin}
 */
const decoratorMetadata = {
  name: 'decorator-metadata',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transformFile(path, { configFile: join(root, '.swcrc'), sourceMaps: 'inline' });
      return { contents: code, loader: 'js' };
    });
  },
};

/** @type {import('esbuild').BuildOptions} */
export const sharedOptions = {
  absWorkingDir: root,
  tsconfig: 'tsconfig.base.json',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  sourcemap: true,
  logLevel: 'warning',
  plugins: [decoratorMetadata],
};

/**
 * Bundles a program and the libs that it imports into one CommonJS file, main.js. npm packages stay outside it.
 * @param {string} program
 * @param {string} outputFolder
 * @returns {import('esbuild').BuildOptions}
 */
export function bundleOptions(program, outputFolder) {
  const folder = programFolders[program];
  if (!folder) throw new Error(`There is no program named ${program}.`);
  return {
    ...sharedOptions,
    entryPoints: { main: `${folder}/src/main.ts`, ...otherEntryPoints[program] },
    outdir: outputFolder,
  };
}
