import { fingerprint } from '@huojia/contracts';

/** Counts keys by their 8-byte hashes, because a Set of millions of strings would take hundreds of megabytes. */
export class KeyCounter {
  private fingerprints = new BigUint64Array(1024);
  private length = 0;

  add(key: string | undefined): void {
    if (key === undefined) return;
    if (this.length === this.fingerprints.length) {
      const grown = new BigUint64Array(this.length * 2);
      grown.set(this.fingerprints);
      this.fingerprints = grown;
    }
    this.fingerprints[this.length++] = fingerprint(key);
  }

  /** Returns the keys that were added more than `times` times. */
  keysSeenMoreThan(times: number): KeySet {
    const sorted = this.fingerprints.subarray(0, this.length).sort();
    return new KeySet(
      // This keeps the first hash of each run of equal hashes that is longer than `times`.
      sorted.filter((keyHash, index) => keyHash !== sorted[index - 1] && keyHash === sorted[index + times]),
    );
  }
}

/** A set of keys, stored as a sorted array of their hashes. */
export class KeySet {
  constructor(private readonly sorted: BigUint64Array) {}

  get size(): number {
    return this.sorted.length;
  }

  /** Returns the key's index, from 0 to `size - 1`, or undefined if it is not in the set. */
  indexOf(key: string | undefined): number | undefined {
    if (key === undefined || this.size === 0) return undefined;
    const keyHash = fingerprint(key);
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.sorted[middle] ?? keyHash) < keyHash) low = middle + 1;
      else high = middle;
    }
    return this.sorted[low] === keyHash ? low : undefined;
  }

  has(key: string | undefined): boolean {
    return this.indexOf(key) !== undefined;
  }
}
