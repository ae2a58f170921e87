import { removeHomes } from './remove-homes.mjs';

/** Jest's global teardown. */
export default async function stopTestHomes() {
  await Promise.all(globalThis.testContainers.splice(0).map((container) => container.stop()));
  await removeHomes(globalThis.temporaryHomes.splice(0));
}
