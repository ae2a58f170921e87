import { chunk } from 'es-toolkit';
import { setImmediate } from 'node:timers/promises';

const ITEMS_PER_TURN = 100;

/** Visits a long list, and yields to the event loop on the way so that searches are not held up. */
export async function forEachYielding<Item>(
  items: readonly Item[],
  visit: (item: Item) => unknown,
): Promise<void> {
  for (const slice of chunk(items, ITEMS_PER_TURN)) {
    for (const item of slice) visit(item);
    await setImmediate();
  }
}
