// Installs the npm packages and builds a shop's programs into dist/, for the tests, `npm pack` and an install from git.
// With --all, it builds the development tools too.
import { prepare } from './prepare.mjs';

const SHOP_PROGRAMS = ['cli', 'product', 'list', 'item', 'activity', 'user', 'web'];
const DEVELOPMENT_TOOLS = ['chaos', 'bench', 'bare-route', 'search-peers'];

try {
  await prepare(process.argv.includes('--all') ? [...SHOP_PROGRAMS, ...DEVELOPMENT_TOOLS] : SHOP_PROGRAMS);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
