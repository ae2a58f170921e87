import { build } from 'esbuild';
import { bundleOptions, programFolders } from './bundle-options.mjs';

const named = process.argv.slice(2);
const programs = named.length > 0 ? named : Object.keys(programFolders);
await Promise.all(programs.map((program) => build(bundleOptions(program))));
