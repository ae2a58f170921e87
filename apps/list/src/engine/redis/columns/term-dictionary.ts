import type { IndexedGoods } from '../../indexed-goods';

/** A field that gives goods any number of terms. The object itself identifies the field's columns. */
export interface TermField<Term> {
  termsOf: (goods: IndexedGoods) => readonly Term[];
  /** Is equal for terms that are counted as one value, such as two spellings. By default no two are. */
  valueKeyOf?: (term: Term) => string | undefined;
}

/** Numbers one field's terms across the segments of an index, so that they can be counted in an array. */
export class TermDictionary<Term> {
  /** All three are indexed by ordinal. */
  readonly terms: Term[] = [];
  readonly texts: string[] = [];
  /** The ordinal of the first term that had the same value. */
  readonly valueOrdinals: number[] = [];
  private readonly ordinals = new Map<string, number>();
  private readonly ordinalsByValue = new Map<string, number>();

  constructor(private readonly field: TermField<Term>) {}

  ordinalOf(term: Term): number {
    const text = JSON.stringify(term);
    let ordinal = this.ordinals.get(text);
    if (ordinal === undefined) {
      ordinal = this.terms.length;
      this.ordinals.set(text, ordinal);
      this.terms.push(term);
      this.texts.push(text);
      const key = this.field.valueKeyOf?.(term) ?? text;
      if (!this.ordinalsByValue.has(key)) this.ordinalsByValue.set(key, ordinal);
      this.valueOrdinals.push(this.ordinalsByValue.get(key) ?? ordinal);
    }
    return ordinal;
  }
}

/** The ordinals of one index. A term that goods no longer have keeps its ordinal until the next rebuild or restart. */
export class Dictionaries {
  private readonly byField = new Map<object, unknown>();
  private readonly products = new Map<number, number>();

  get productCount(): number {
    return this.products.size;
  }

  of<Term>(field: TermField<Term>): TermDictionary<Term> {
    const dictionary = this.byField.get(field) ?? new TermDictionary(field);
    this.byField.set(field, dictionary);
    return dictionary as TermDictionary<Term>;
  }

  productOrdinalOf(spuId: number): number {
    const ordinal = this.products.get(spuId) ?? this.products.size;
    this.products.set(spuId, ordinal);
    return ordinal;
  }
}
