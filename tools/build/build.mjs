import { build } from 'esbuild';
import { join } from 'node:path';
import { bundleOptions, programFolders, root } from './bundle-options.mjs';

const named = process.argv.slice(2);
const programs = named.length > 0 ? named : [...Object.keys(programFolders), 'web'];
const bundles = programs.filter((program) => program !== 'web').map(bundleOptions);
try {
  // In turn, so that an error in a shared lib is printed once and not once per program.
  for (const bundle of bundles) await build(bundle);
  if (programs.includes('web')) {
    // Vite follows NODE_ENV, and under Jest would leave Vue's development build for the next start to serve.
    process.env.NODE_ENV = 'production';
    const vite = await import('vite');
    await vite.build({ root: join(root, 'apps/web'), logLevel: 'error' });
  }
} catch (error) {
  // The bundlers have already printed their own errors.
  if (!(error instanceof Error && 'errors' in error)) throw error;
  process.exitCode = 1;
}
