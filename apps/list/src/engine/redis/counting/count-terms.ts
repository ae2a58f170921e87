/** Counts goods, or their products, for each term of a field. */
import { mergeSpellings } from '../../merge-spellings';
import type { TermColumn } from '../columns/segment-columns';
import type { TermDictionary, TermField } from '../columns/term-dictionary';
import type { Matches } from '../matching/matches';

export interface TermCount<Term> {
  term: Term;
  count: number;
  ordinal: number;
  /** The term as JSON. */
  text: string;
}

/** Both are indexed by ordinal, reused by every search, and left zeroed. */
let counts = new Uint32Array(0);
let lastProducts = new Uint32Array(0);

export class TermCounter<Term> {
  /** It is absent for an index with no segments. */
  private readonly dictionary?: TermDictionary<Term>;

  constructor(
    private readonly matches: Matches,
    private readonly field: TermField<Term>,
    private readonly countsProducts: boolean,
  ) {
    this.dictionary = matches.segments[0]?.columns.dictionaries.of(field);
  }

  /** Returns the commonest first. Ties are broken by the term's text, as in Elasticsearch. */
  count(): TermCount<Term>[] {
    return this.countAs().sort((a, b) => b.count - a.count || (a.text < b.text ? -1 : 1));
  }

  /** Gives each value one count, in which a product that has several spellings of the value counts once. */
  mergeSpellings(spellings: TermCount<Term>[]): TermCount<Term>[] {
    const { valueOrdinals = [] } = this.dictionary ?? {};
    const valueOf = ({ ordinal }: TermCount<Term>): number => valueOrdinals[ordinal] as number;
    if (new Set(spellings.map(valueOf)).size === spellings.length) return spellings;
    const values = mergeSpellings(spellings, (each) => String(valueOf(each)));
    if (!this.countsProducts) return values;
    const firstSpellings = new Map(
      values.flatMap((value) => value.spellings.map(({ ordinal }) => [ordinal, value.ordinal])),
    );
    const recounted = new Map(this.countAs(firstSpellings).map(({ ordinal, count }) => [ordinal, count]));
    return values.map((value) => ({ ...value, count: recounted.get(value.ordinal) ?? 0 }));
  }

  /** @param aliases counts products for some terms under others */
  private countAs(aliases?: ReadonlyMap<number, number>): TermCount<Term>[] {
    const { matches, field } = this;
    const columns: TermColumn[] = [];
    matches.forEachSegment((loaded, _docs, _offset, index) => (columns[index] = loaded.columns.terms(field)));
    const { terms = [], texts = [] } = this.dictionary ?? {};
    if (counts.length < terms.length) {
      counts = new Uint32Array(2 * terms.length);
      lastProducts = new Uint32Array(2 * terms.length);
    }
    const seen = this.countsProducts
      ? countProducts(matches, columns, aliases)
      : countGoods(matches, columns);
    return seen.map((ordinal) => {
      const count = counts[ordinal] as number;
      counts[ordinal] = 0;
      lastProducts[ordinal] = 0;
      return { term: terms[ordinal] as Term, count, ordinal, text: texts[ordinal] as string };
    });
  }
}

/** Adds to `counts`, and returns the ordinals that it has seen. */
function countGoods(matches: Matches, columns: readonly TermColumn[]): number[] {
  const seen: number[] = [];
  const totals = counts;
  matches.forEachSegment((_loaded, docs, _offset, index) => {
    const { starts, ordinals } = columns[index] as TermColumn;
    for (const doc of docs) {
      const end = starts[doc + 1] as number;
      for (let at = starts[doc] as number; at < end; at++) {
        const ordinal = ordinals[at] as number;
        if ((totals[ordinal] as number)++ === 0) seen.push(ordinal);
      }
    }
  });
  return seen;
}

/** A product's variants come one after another, so a term need only remember the last product that it counted. */
function countProducts(
  matches: Matches,
  columns: readonly TermColumn[],
  aliases?: ReadonlyMap<number, number>,
): number[] {
  const seen: number[] = [];
  const totals = counts;
  const last = lastProducts;
  const { segmentIndexes, docs, starts: productStarts, count } = matches.byProduct();
  for (let product = 1; product <= count; product++) {
    for (
      let variant = productStarts[product - 1] as number;
      variant < (productStarts[product] as number);
      variant++
    ) {
      const { starts, ordinals } = columns[segmentIndexes[variant] as number] as TermColumn;
      const doc = docs[variant] as number;
      const end = starts[doc + 1] as number;
      for (let at = starts[doc] as number; at < end; at++) {
        const own = ordinals[at] as number;
        const ordinal = aliases ? (aliases.get(own) ?? own) : own;
        if (last[ordinal] === product) continue;
        last[ordinal] = product;
        if ((totals[ordinal] as number)++ === 0) seen.push(ordinal);
      }
    }
  }
  return seen;
}
