import { build } from 'esbuild';
import { bundleOptions, programFolders } from './bundle-options.mjs';

const named = process.argv.slice(2);
const programs = named.length > 0 ? named : Object.keys(programFolders);
const bundles = programs.map(bundleOptions);
try {
  // In turn, so that an error in a shared lib is printed once and not once per program.
  for (const bundle of bundles) await build(bundle);
} catch (error) {
  // esbuild has already printed its own errors.
  if (!(error instanceof Error && 'errors' in error)) throw error;
  process.exitCode = 1;
}
