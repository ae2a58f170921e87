// Installs and builds whatever is missing, for `npm test`, `npm pack` and an install from git.
import { prepare } from './prepare.mjs';

await prepare();
