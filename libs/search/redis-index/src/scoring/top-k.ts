/**
 * Collects the first `k` items in a sort order. It buffers up to twice that many, and then sorts and
 * truncates them.
 */
export class TopK<Item> {
  private items: Item[] = [];
  /** The k-th item at the last truncation. An item that does not sort before it can be rejected at once. */
  private threshold?: Item;

  constructor(
    private readonly k: number,
    private readonly compare: (a: Item, b: Item) => number,
  ) {}

  offer(item: Item): void {
    if (this.k === 0 || (this.threshold !== undefined && this.compare(item, this.threshold) >= 0)) return;
    this.items.push(item);
    if (this.items.length >= 2 * this.k) this.threshold = this.sorted().at(-1);
  }

  sorted(): Item[] {
    this.items = this.items.sort(this.compare).slice(0, this.k);
    return this.items;
  }
}
