// Installs and builds whatever is missing, for `npm test`.
import { prepare } from './prepare.mjs';

await prepare();
