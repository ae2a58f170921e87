import { fingerprint } from '@huojia/contracts';

/** Counts keys at 8 bytes each. A Set of millions of strings would take hundreds of megabytes. */
export class Tally {
  private prints = new BigUint64Array(1024);
  private length = 0;

  add(key: string | undefined): void {
    if (key === undefined) return;
    if (this.length === this.prints.length) {
      const grown = new BigUint64Array(this.length * 2);
      grown.set(this.prints);
      this.prints = grown;
    }
    this.prints[this.length++] = fingerprint(key);
  }

  /** The keys that were added more than so many times. */
  moreThan(times: number): KeySet {
    const sorted = this.prints.subarray(0, this.length).sort();
    return new KeySet(
      sorted.filter((print, index) => print !== sorted[index - 1] && print === sorted[index + times]),
    );
  }
}

export class KeySet {
  constructor(private readonly sorted: BigUint64Array) {}

  get size(): number {
    return this.sorted.length;
  }

  /** A place of the key's own, from 0 to `size - 1`, if it is in the set. */
  placeOf(key: string | undefined): number | undefined {
    if (key === undefined || this.size === 0) return undefined;
    const print = fingerprint(key);
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.sorted[middle] ?? print) < print) low = middle + 1;
      else high = middle;
    }
    return this.sorted[low] === print ? low : undefined;
  }

  has(key: string | undefined): boolean {
    return this.placeOf(key) !== undefined;
  }
}
