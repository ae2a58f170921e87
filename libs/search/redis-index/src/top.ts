/** The first few of many items in an order, in memory for twice as many. */
export class TopK<Item> {
  private items: Item[] = [];
  private last?: Item;

  constructor(
    private readonly limit: number,
    private readonly compare: (one: Item, other: Item) => number,
  ) {}

  offer(item: Item): void {
    if (this.limit === 0 || (this.last !== undefined && this.compare(item, this.last) >= 0)) return;
    if (this.items.push(item) >= 2 * this.limit) this.last = this.sorted().at(-1);
  }

  sorted(): Item[] {
    return (this.items = this.items.sort(this.compare).slice(0, this.limit));
  }
}
