// Compiles the named programs into build/NAME. Nx runs this as the `build` target, and the Dockerfile runs it directly.
import { build } from 'esbuild';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleOptions, root } from './bundle-options.mjs';
import { writeChecksums } from './write-checksums.mjs';

async function buildWebApp() {
  // Vite follows NODE_ENV, so under Jest it would produce Vue's development build, and Nx would cache that.
  process.env.NODE_ENV = 'production';
  const vite = await import('vite');
  await vite.build({ root: join(root, 'apps/web'), logLevel: 'error' });
}

try {
  for (const program of process.argv.slice(2)) {
    // This folder is as deep as dist/NAME, so the paths in a source map stay right when it is copied there.
    const outputFolder = join(root, 'build', program);
    rmSync(outputFolder, { recursive: true, force: true });
    if (program === 'web') await buildWebApp();
    else await build(bundleOptions(program, outputFolder));
    writeChecksums(outputFolder);
  }
} catch (error) {
  if (!(error instanceof Error && 'errors' in error)) throw error;
  // esbuild has already printed its errors, but Vite has not. Only esbuild's error lists warnings.
  if (!('warnings' in error)) console.error(error.message);
  process.exitCode = 1;
}
