/**
 * Item-to-item co-occurrence. A pair of products scores the sum of the weights of the baskets that have both. The pairs
 * are never held together: an inverted index gives one product's baskets at a time, so memory grows only with the lines.
 */
import { setImmediate } from 'node:timers/promises';
import type { Baskets } from './baskets';

/** Twice the most that a request asks for, since some will be off sale, sold out or hidden. */
export const MAX_CANDIDATES = 100;

/** A basket counts half when it is this much older than the newest, a third at twice the age, and so on. */
const HALF_WEIGHT_AGE_MS = 30 * 86_400_000;
/** Orders that were loaded with no times all seem new, so a basket also ages by the share of baskets that followed it. */
const HALF_WEIGHT_SHARE = 1 / 8;
/** In a shop with few orders, those that follow a basket say little about its age. */
const MIN_HALF_WEIGHT_BASKETS = 1000;
/** A basket's weight is divided by its size plus this, which keeps a single basket of two from outweighing all others. */
const SIZE_SMOOTHING = 2;
/** About a millisecond's work. */
const STEPS_PER_TURN = 100_000;

export interface ProductList {
  spuId: number;
  /** The best comes first and, of equals, the lowest id. */
  spuIds: number[];
}

/** The baskets that have product `n` are the `postings` from `starts[n]` up to `starts[n + 1]`. */
interface InvertedIndex {
  starts: Uint32Array;
  postings: Uint32Array;
}

/**
 * Yields the list of each product in the baskets. It lets the event loop run often, since searches share it.
 * @param baskets with the newest first
 */
export async function* findBoughtTogether(
  baskets: Baskets,
  signal: AbortSignal,
): AsyncGenerator<ProductList> {
  const turn = new Turn(signal);
  const weights = await weigh(baskets, turn);
  const { starts, postings } = await invert(baskets, turn);
  const scores = new Scores(baskets);
  for (const [product, spuId] of baskets.spuIds.entries()) {
    for (let at = starts[product] as number; at < (starts[product + 1] as number); at++) {
      const basket = postings[at] as number;
      scores.addBasket(basket, weights[basket] as number);
      if (turn.isOverAfter(sizeOf(baskets, basket))) await turn.next();
    }
    if (turn.isOverAfter(scores.count + MAX_CANDIDATES)) await turn.next();
    yield { spuId, spuIds: scores.takeBest(product) };
  }
}

const sizeOf = ({ starts }: Baskets, basket: number): number =>
  (starts[basket + 1] as number) - (starts[basket] as number);

/** Ages count from the newest basket and not from now, so a history that ended long ago is learned in the same way. */
async function weigh(baskets: Baskets, turn: Turn): Promise<Float64Array> {
  const { count, times } = baskets;
  const halfWeightBaskets = Math.max(MIN_HALF_WEIGHT_BASKETS, count * HALF_WEIGHT_SHARE);
  const weights = new Float64Array(count);
  for (let basket = 0; basket < count; basket++) {
    const ageMs = (times[0] as number) - (times[basket] as number);
    const age = Math.max(ageMs / HALF_WEIGHT_AGE_MS, basket / halfWeightBaskets);
    weights[basket] = 1 / ((1 + age) * (sizeOf(baskets, basket) + SIZE_SMOOTHING));
    if (turn.isOverAfter(1)) await turn.next();
  }
  return weights;
}

/** A counting sort of the lines by their product. */
async function invert(baskets: Baskets, turn: Turn): Promise<InvertedIndex> {
  const { count, lineCount, lines, spuIds } = baskets;
  const starts = new Uint32Array(spuIds.length + 1);
  for (let line = 0; line < lineCount; line++) {
    (starts[(lines[line] as number) + 1] as number) += 1;
    if (turn.isOverAfter(1)) await turn.next();
  }
  for (let product = 0; product < spuIds.length; product++)
    (starts[product + 1] as number) += starts[product] as number;

  const postings = new Uint32Array(lineCount);
  const nextFree = starts.slice();
  for (let basket = 0, line = 0; basket < count; basket++) {
    for (; line < (baskets.starts[basket + 1] as number); line++)
      postings[(nextFree[lines[line] as number] as number)++] = basket;
    if (turn.isOverAfter(sizeOf(baskets, basket))) await turn.next();
  }
  return { starts, postings };
}

/** The scores of the products that share a basket with one product. Clearing it costs only as much as it holds. */
class Scores {
  count = 0;
  private readonly byProduct: Float64Array;
  private readonly scored: Uint32Array;

  constructor(private readonly baskets: Baskets) {
    this.byProduct = new Float64Array(baskets.spuIds.length);
    this.scored = new Uint32Array(baskets.spuIds.length);
  }

  addBasket(basket: number, weight: number): void {
    const { starts, lines } = this.baskets;
    for (let line = starts[basket] as number; line < (starts[basket + 1] as number); line++) {
      const product = lines[line] as number;
      if (this.byProduct[product] === 0) this.scored[this.count++] = product;
      (this.byProduct[product] as number) += weight;
    }
  }

  /** Returns the ids of the best products other than the given one, and clears the scores. */
  takeBest(except: number): number[] {
    const { byProduct } = this;
    const { spuIds } = this.baskets;
    const compare = (one: number, other: number): number =>
      (byProduct[other] as number) - (byProduct[one] as number) ||
      (spuIds[one] as number) - (spuIds[other] as number);
    const scored = this.scored.subarray(0, this.count);
    const best: number[] = [];
    let worstKept: number | undefined;
    for (const product of scored) {
      if (product === except || (worstKept !== undefined && compare(product, worstKept) > 0)) continue;
      if (best.push(product) < 2 * MAX_CANDIDATES) continue;
      best.sort(compare).length = MAX_CANDIDATES;
      worstKept = best.at(-1);
    }
    const list = best.sort(compare).slice(0, MAX_CANDIDATES);
    for (const product of scored) byProduct[product] = 0;
    this.count = 0;
    return list.map((product) => spuIds[product] as number);
  }
}

/** Counts the work done in one turn of the event loop. */
class Turn {
  private steps = 0;

  constructor(private readonly signal: AbortSignal) {}

  isOverAfter(steps: number): boolean {
    this.steps += steps;
    return this.steps >= STEPS_PER_TURN;
  }

  async next(): Promise<void> {
    this.steps = 0;
    await setImmediate();
    this.signal.throwIfAborted();
  }
}
