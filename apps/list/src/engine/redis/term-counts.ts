import { sortBy } from 'es-toolkit';

interface Count<Term> {
  term: Term;
  count: number;
  products?: Set<number>;
}

/** Counts goods, or their products, for each value of a facet. */
export class TermCounts<Term> {
  private readonly counts = new Map<string | number, Count<Term>>();

  constructor(private readonly countsProducts: boolean) {}

  add(key: string | number, spuId: number, termOf: () => Term): void {
    let counted = this.counts.get(key);
    if (!counted) {
      counted = { term: termOf(), count: 0, products: this.countsProducts ? new Set() : undefined };
      this.counts.set(key, counted);
    }
    counted.count = counted.products?.add(spuId).size ?? counted.count + 1;
  }

  get(key: string | number): Count<Term> | undefined {
    return this.counts.get(key);
  }

  all(): Count<Term>[] {
    return [...this.counts.values()];
  }
}

/** Ties go by the term's text, as they do on the other engine. */
export function commonest<Counted extends Count<unknown>>(
  counts: readonly Counted[],
  limit: number,
): Counted[] {
  const spelt = counts.map((counted) => ({
    counted,
    rarity: -counted.count,
    text: JSON.stringify(counted.term),
  }));
  return sortBy(spelt, ['rarity', 'text'])
    .slice(0, limit)
    .map(({ counted }) => counted);
}
