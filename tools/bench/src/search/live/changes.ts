/** The changes of the live load, which are the same for every system. */
import type { Goods } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import { range } from 'es-toolkit';
import { zipfSampler } from '../../zipf';
import type { Workload } from '../workload';

/** A tick has one item view, so there are 50 a second. */
export const TICKS_PER_SECOND = 50;
const TICKS_PER_PRICE = 5;
const TICKS_PER_STOCK = 10;
const TICKS_PER_TEXT = 100;
/** Multiplying by a prime scatters the most viewed SKUs, which would otherwise be variants of the same few products. */
const SCATTER = 1_299_709;
const MARK_LETTERS = 10;

export type Change =
  | { kind: 'view'; id: number }
  | { kind: 'price'; id: number; price: number }
  | { kind: 'stock'; id: number; stock: number }
  /** The new title ends with `mark`, a word that no other goods have. A new SKU joins the product of `goods`. */
  | { kind: 'title' | 'new SKU'; goods: Goods; title: string; mark: string };

/** Takes a system's changes. A promise that it returns is awaited only when the load ends. */
export type ChangeHandler = (changes: readonly Change[], tick: number) => Promise<unknown>;

/** Yields the changes of each tick. */
export function* generateChanges({ skus, sample }: Workload, seed: string): Generator<Change[], never> {
  const random = new SeededRandom(`${seed} at ${skus}`);
  const drawRank = zipfSampler(random, range(skus));
  for (let tick = 1; ; tick++) {
    const changes: Change[] = [{ kind: 'view', id: 1 + ((drawRank() * SCATTER) % skus) }];
    if (tick % TICKS_PER_PRICE === 0)
      changes.push({ kind: 'price', id: random.int(1, skus), price: random.int(1, 9999) });
    if (tick % TICKS_PER_STOCK === 2)
      changes.push({ kind: 'stock', id: random.int(1, skus), stock: random.int(0, 19) });
    if (tick % TICKS_PER_TEXT === 3) {
      const goods = random.pick(sample);
      const mark = String.fromCharCode(...range(MARK_LETTERS).map(() => random.int(97, 122)));
      const kind = tick % (2 * TICKS_PER_TEXT) === 3 ? 'title' : 'new SKU';
      changes.push({ kind, goods, title: `${goods.title} ${mark}`, mark });
    }
    yield changes;
  }
}

/** Makes the changes for as long as the work runs. Ticks that a busy event loop has delayed are made up for. */
export async function whileChanging<T>(
  changes: Generator<Change[], never>,
  handle: ChangeHandler,
  work: () => Promise<T>,
): Promise<T> {
  const startedAt = performance.now();
  const handled: Promise<unknown>[] = [];
  const ticking = setInterval(() => {
    while (handled.length < ((performance.now() - startedAt) / 1000) * TICKS_PER_SECOND) {
      handled.push(handle(changes.next().value, handled.length + 1));
      // A failure is thrown below, once the work is over.
      handled.at(-1)?.catch(() => undefined);
    }
  }, 1000 / TICKS_PER_SECOND);
  const result = await work().finally(() => clearInterval(ticking));
  await Promise.all(handled);
  return result;
}
