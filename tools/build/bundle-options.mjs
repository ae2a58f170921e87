import { transformFile } from '@swc/core';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @type {Readonly<Record<string, string>>} */
export const programFolders = {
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

/** @type {Readonly<Record<string, Record<string, string>>>} */
const workerThreads = { cli: { segmenter: 'libs/search/table/src/redis/segmenter.ts' } };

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

/**
 * One CommonJS file per program, `dist/NAME/main.js`, with our libs inside and npm packages outside.
 * @param {string} program
 * @returns {import('esbuild').BuildOptions}
 */
export function bundleOptions(program) {
  const folder = programFolders[program];
  if (!folder) throw new Error(`There is no program named ${program}.`);
  return {
    absWorkingDir: root,
    entryPoints: { main: `${folder}/src/main.ts`, ...workerThreads[program] },
    outdir: `dist/${program}`,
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
}
