import { removeHomes } from './remove-homes.mjs';

/** Jest's global teardown. */
export default function stopTestHomes() {
  return removeHomes(globalThis.temporaryHomes.splice(0));
}
