/** One product makes no pair. */
export const MIN_BASKET_SIZE = 2;
/** A basket's cost grows with the square of its size, and a larger one says next to nothing about any one pair. */
export const MAX_BASKET_SIZE = 200;

const FIRST_CAPACITY = 1024;

export interface Basket {
  /** In milliseconds since 1970. */
  time: number;
  /** Each product once. */
  spuIds: readonly number[];
}

/**
 * Holds millions of baskets in typed arrays, which are compact and cost the garbage collector nothing. Baskets and
 * products are numbered from 0, in the order in which they were added.
 */
export class Baskets {
  count = 0;
  lineCount = 0;
  /** By the product's number. */
  readonly spuIds: number[] = [];
  /** By the basket's number. */
  times = new Float64Array(FIRST_CAPACITY);
  /** Basket `n` has the `lines` from `starts[n]` up to `starts[n + 1]`. */
  starts = new Uint32Array(FIRST_CAPACITY + 1);
  /** The products' numbers, one basket after another. */
  lines = new Uint32Array(FIRST_CAPACITY);
  private readonly numbersBySpuId = new Map<number, number>();

  add({ time, spuIds }: Basket): void {
    if (this.count === this.times.length) {
      this.times = copyInto(new Float64Array(2 * this.count), this.times);
      this.starts = copyInto(new Uint32Array(2 * this.count + 1), this.starts);
    }
    const needed = this.lineCount + spuIds.length;
    if (needed > this.lines.length) this.lines = copyInto(new Uint32Array(2 * needed), this.lines);
    for (const spuId of spuIds) this.lines[this.lineCount++] = this.numberOf(spuId);
    this.times[this.count++] = time;
    this.starts[this.count] = this.lineCount;
  }

  has(spuId: number): boolean {
    return this.numbersBySpuId.has(spuId);
  }

  private numberOf(spuId: number): number {
    let number = this.numbersBySpuId.get(spuId);
    if (number === undefined) {
      number = this.spuIds.push(spuId) - 1;
      this.numbersBySpuId.set(spuId, number);
    }
    return number;
  }
}

function copyInto<Values extends Float64Array | Uint32Array>(larger: Values, values: Values): Values {
  larger.set(values);
  return larger;
}
