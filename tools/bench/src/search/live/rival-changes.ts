import { send } from '../engine-admin';
import type { Rival } from '../rivals/rivals';
import type { Workload } from '../workload';
import { generateChanges, TICKS_PER_SECOND, whileChanging, type Change } from './changes';
import { FLUSH_SECONDS, HotScores } from './hot-scores';

/**
 * Runs the work while a rival's goods change. The changes go straight to its index, in one batch a second, so it pays for
 * no database, queue or item page.
 */
export async function whileRivalChanges<T>(
  workload: Workload,
  rival: Rival,
  seed: string,
  work: () => Promise<T>,
): Promise<T> {
  const changes = generateChanges(workload, seed);
  const scores = new HotScores();
  // Most views reach an index a minute late. That minute is simulated, so that the rival need not run through it.
  for (let second = -FLUSH_SECONDS; second < 0; second++) {
    for (let tick = 0; tick < TICKS_PER_SECOND; tick++)
      for (const change of changes.next().value)
        if (change.kind === 'view') scores.addView(change.id, second);
    scores.takeDue(second);
  }

  const added: object[] = [];
  const updated: object[] = [];
  // This is far above the ids of the goods that were imported.
  let lastId = 10 * workload.skus;
  const collect = (change: Change, now: number): void => {
    if (change.kind === 'view') scores.addView(change.id, now);
    else if (change.kind === 'price') updated.push({ id: change.id, priceCents: 100 * change.price });
    else if (change.kind === 'stock') updated.push({ id: change.id, inStock: change.stock > 0 });
    else if (change.kind === 'title') updated.push({ id: change.goods.id, title: change.title });
    else {
      const { goods, title } = change;
      added.push({ ...goods, id: ++lastId, title, priceCents: Math.round(100 * goods.price), attrs: [] });
    }
  };
  const handle = async (ofTick: readonly Change[], tick: number): Promise<void> => {
    const now = tick / TICKS_PER_SECOND;
    for (const change of ofTick) collect(change, now);
    if (!Number.isInteger(now)) return;
    const batch = { added: added.splice(0), updated: [...updated.splice(0), ...scores.takeDue(now)] };
    await send('POST', `${rival.client.url}/changes`, batch);
  };
  const result = await whileChanging(changes, handle, work);
  // What it has yet to index must not slow the next system.
  await send('POST', `${rival.client.url}/settle`);
  return result;
}
