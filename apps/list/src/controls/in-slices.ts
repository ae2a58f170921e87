import { chunk } from 'es-toolkit';
import { setImmediate } from 'node:timers/promises';

const SLICE = 100;

/** Goes through a long list, and lets waiting searches run on the way. */
export async function inSlices<Item>(items: readonly Item[], visit: (item: Item) => unknown): Promise<void> {
  for (const slice of chunk(items, SLICE)) {
    for (const item of slice) visit(item);
    await setImmediate();
  }
}
