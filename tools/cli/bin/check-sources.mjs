// The last step of Nx's `build` target. Nx hashes the sources before it runs the compiler, so an edit in between
// would be cached under the hash of the older sources. This step then fails, and Nx does not cache a failure.
import { fileURLToPath } from 'node:url';
import { changeTimesHash } from './sources-hash.mjs';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const program = process.argv[2] ?? '';
/** @type {Record<string, string>} Set by build-programs.mjs before it starts Nx. */
const timesAtStart = JSON.parse(process.env.HUOJIA_CHANGE_TIMES ?? '{}');

if (program in timesAtStart && timesAtStart[program] !== changeTimesHash(root, program)) {
  console.error(`The sources of ${program} changed during its build.`);
  process.exitCode = 1;
}
