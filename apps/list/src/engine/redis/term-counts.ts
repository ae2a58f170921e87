import { sortBy } from 'es-toolkit';
import { mergeSpellings } from '../merge-spellings';

export interface Count<Term> {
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

/** Returns the terms with the highest counts. Ties are broken by the term's text, as in Elasticsearch. */
export function mostFrequent<Counted extends Count<unknown>>(
  counts: readonly Counted[],
  limit: number,
): Counted[] {
  const sortable = counts.map((counted) => ({
    counted,
    negatedCount: -counted.count,
    text: JSON.stringify(counted.term),
  }));
  return sortBy(sortable, ['negatedCount', 'text'])
    .slice(0, limit)
    .map(({ counted }) => counted);
}

/** Gives each value one count, in which a product that has several spellings of the value counts once. */
export function countByValue<Term>(
  counts: readonly Count<Term>[],
  keyOf: (term: Term) => string,
): Count<Term>[] {
  return mergeSpellings(counts, ({ term }) => keyOf(term)).map(({ term, count, products, spellings }) => ({
    term,
    count:
      products && spellings.length > 1
        ? new Set(spellings.flatMap((spelling) => [...(spelling.products ?? [])])).size
        : count,
  }));
}
