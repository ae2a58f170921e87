import type { IndexedGoods } from '../../indexed-goods';

/** A field that gives goods any number of terms. The object itself identifies the field's columns. */
export interface TermField<Term> {
  termsOf: (goods: IndexedGoods) => readonly Term[];
}

/** Numbers one field's terms across the segments of an index, so that they can be counted in an array. */
export class TermDictionary<Term> {
  /** Both are indexed by ordinal. */
  readonly terms: Term[] = [];
  readonly texts: string[] = [];
  private readonly ordinals = new Map<string, number>();

  ordinalOf(term: Term): number {
    const text = JSON.stringify(term);
    let ordinal = this.ordinals.get(text);
    if (ordinal === undefined) {
      ordinal = this.terms.length;
      this.ordinals.set(text, ordinal);
      this.terms.push(term);
      this.texts.push(text);
    }
    return ordinal;
  }
}

/** The ordinals of one index. A term that goods no longer have keeps its ordinal until the next rebuild or restart. */
export class Dictionaries {
  private readonly byField = new Map<TermField<unknown>, TermDictionary<unknown>>();
  private readonly products = new Map<number, number>();

  get productCount(): number {
    return this.products.size;
  }

  of<Term>(field: TermField<Term>): TermDictionary<Term> {
    const dictionary = this.byField.get(field) ?? new TermDictionary();
    this.byField.set(field, dictionary);
    return dictionary as TermDictionary<Term>;
  }

  productOrdinalOf(spuId: number): number {
    const ordinal = this.products.get(spuId) ?? this.products.size;
    this.products.set(spuId, ordinal);
    return ordinal;
  }
}
