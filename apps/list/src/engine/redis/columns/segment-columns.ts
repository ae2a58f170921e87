import type { IndexedGoods } from '../../indexed-goods';
import type { GoodsFields, StoredFields } from '../to-document';
import type { Dictionaries, TermField } from './term-dictionary';

/** `standing` is the static boost, and `product` the ordinal of the product. */
export type NumberKey = keyof IndexedGoods | 'standing' | 'product';

/** A document's terms are those from `starts[doc]` up to `starts[doc + 1]`. */
export interface TermColumn {
  starts: Uint32Array;
  ordinals: Uint32Array;
}

const NO_DOCS: readonly number[] = [];

/**
 * A segment's stored fields as typed arrays, indexed by document number. Searches filter, sort and count on these, and
 * read only their hits' objects. Each column is derived from the stored documents when it is first needed, so it is
 * never written or audited on its own.
 */
export class SegmentColumns {
  /** The documents that have goods, including those that have since been replaced. */
  readonly docsWithGoods: readonly number[];
  private readonly numberColumns = new Map<NumberKey, Float64Array>();
  private readonly termColumns = new Map<object, TermColumn>();
  private readonly docsByValue = new Map<NumberKey, Map<number, number[]>>();

  constructor(
    private readonly stored: readonly (StoredFields | undefined)[],
    readonly dictionaries: Dictionaries,
  ) {
    // A damaged document must not fail the searches of its whole segment while it waits for the audit.
    this.docsWithGoods = [...stored.keys()].filter((doc) => Array.isArray(stored[doc]?.goods?.attrs));
  }

  /** A document with no goods has NaN, and so has one from an older schema that lacks the field. */
  numbers(key: NumberKey): Float64Array {
    let column = this.numberColumns.get(key);
    if (!column) {
      column = new Float64Array(this.stored.length).fill(NaN);
      for (const doc of this.docsWithGoods) column[doc] = this.numberOf(this.stored[doc] as GoodsFields, key);
      this.numberColumns.set(key, column);
    }
    return column;
  }

  /** Returns the documents whose goods have this value, in ascending order. */
  docsWith(key: NumberKey, value: number): readonly number[] {
    let byValue = this.docsByValue.get(key);
    if (!byValue) {
      byValue = new Map();
      const column = this.numbers(key);
      for (const doc of this.docsWithGoods) {
        const docs = byValue.get(column[doc] as number);
        if (docs) docs.push(doc);
        else byValue.set(column[doc] as number, [doc]);
      }
      this.docsByValue.set(key, byValue);
    }
    return byValue.get(value) ?? NO_DOCS;
  }

  has<Term>(field: TermField<Term>): boolean {
    return this.termColumns.has(field);
  }

  terms<Term>(field: TermField<Term>): TermColumn {
    let column = this.termColumns.get(field);
    if (!column) {
      column = this.buildTerms(field);
      this.termColumns.set(field, column);
    }
    return column;
  }

  private buildTerms<Term>(field: TermField<Term>): TermColumn {
    const dictionary = this.dictionaries.of(field);
    const starts = new Uint32Array(this.stored.length + 1);
    const ordinals: number[] = [];
    for (const doc of this.docsWithGoods) {
      starts[doc] = ordinals.length;
      for (const term of field.termsOf((this.stored[doc] as GoodsFields).goods))
        ordinals.push(dictionary.ordinalOf(term));
      starts[doc + 1] = ordinals.length;
    }
    return { starts, ordinals: Uint32Array.from(ordinals) };
  }

  private numberOf(document: GoodsFields, key: NumberKey): number {
    if (key === 'product') return this.dictionaries.productOrdinalOf(document.goods.spuId);
    return key === 'standing' || key === 'createTime' ? document[key] : Number(document.goods[key] ?? NaN);
  }
}
