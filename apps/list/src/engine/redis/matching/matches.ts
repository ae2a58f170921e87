import type { IndexedGoods } from '../../indexed-goods';
import type { LoadedSegment } from '../columns/loaded-segment';
import type { NumberKey } from '../columns/segment-columns';
import type { Docs } from './doc-lists';
import type { DocFilter } from './run-tests';

/** Matches, sorted by product. Those of the nth product are from `starts[n]` up to `starts[n + 1]`. */
export interface ProductGroups {
  /** The matches' indexes. The next two say where each of them is stored. */
  order: Uint32Array;
  segmentIndexes: Uint16Array;
  docs: Uint16Array;
  starts: Uint32Array;
  count: number;
}

/** Reused by every search, and left zeroed: an array for all the shop's products would cost more than most searches. */
let groupsByProduct = new Uint32Array(0);

/** A set of goods on sale. Each has an index, counted through the segments in order, by which arrays describe it. */
export class Matches {
  readonly length: number;
  /** For each segment, the index of its first match. */
  private readonly offsets: number[] = [];
  private groups?: ProductGroups;

  /** @param docs for each of the segments */
  constructor(
    readonly segments: readonly LoadedSegment[],
    readonly docs: readonly Docs[],
  ) {
    let length = 0;
    for (const each of docs) {
      this.offsets.push(length);
      length += each.length;
    }
    this.length = length;
  }

  /** Visits the segments that have matches. */
  forEachSegment(
    visit: (loaded: LoadedSegment, docs: Docs, offset: number, segmentIndex: number) => void,
  ): void {
    this.docs.forEach((docs, index) => {
      if (docs.length > 0)
        visit(this.segments[index] as LoadedSegment, docs, this.offsets[index] as number, index);
    });
  }

  filter(filter: DocFilter): Matches {
    const { segments } = this;
    return new Matches(
      segments,
      this.docs.map((docs, index) => filter(docs, segments[index] as LoadedSegment)),
    );
  }

  /** Returns each match's value. A field that a release has added is not in the old index, and reads as 0. */
  numbers(key: NumberKey): Float64Array {
    const values = new Float64Array(this.length);
    this.forEachSegment(({ columns }, docs, offset) => {
      const column = columns.numbers(key);
      for (let index = 0; index < docs.length; index++)
        values[offset + index] = column[docs[index] as number] || 0;
    });
    return values;
  }

  goodsAt(index: number): IndexedGoods {
    const segmentIndex = this.offsets.findLastIndex((offset) => offset <= index);
    const doc = this.docs[segmentIndex]?.[index - (this.offsets[segmentIndex] as number)] as number;
    return this.segments[segmentIndex]?.stored[doc]?.goods as IndexedGoods;
  }

  forEachGoods(visit: (goods: IndexedGoods, index: number) => void): void {
    this.forEachSegment(({ stored }, docs, offset) =>
      docs.forEach((doc, index) => visit(stored[doc]?.goods as IndexedGoods, offset + index)),
    );
  }

  byProduct(): ProductGroups {
    return (this.groups ??= this.groupByProduct());
  }

  /** A counting sort. Groups are numbered from 1 in `groupsByProduct`. */
  private groupByProduct(): ProductGroups {
    const { length } = this;
    const products = this.numbers('product');
    const known = this.segments[0]?.columns.dictionaries.productCount ?? 0;
    if (groupsByProduct.length < known) groupsByProduct = new Uint32Array(2 * known);
    const groups = groupsByProduct;
    // Each group's size is counted two places on, so that filling `order` leaves the starts in place.
    const starts = new Uint32Array(length + 2);
    let count = 0;
    for (let index = 0; index < length; index++)
      (starts[(groups[products[index] as number] ||= ++count) + 1] as number)++;
    for (let group = 2; group <= count; group++) (starts[group + 1] as number) += starts[group] as number;
    const order = new Uint32Array(length);
    const segmentIndexes = new Uint16Array(length);
    const docs = new Uint16Array(length);
    this.forEachSegment((_, ofSegment, offset, segmentIndex) => {
      for (let index = 0; index < ofSegment.length; index++) {
        const at = (starts[groups[products[offset + index] as number] as number] as number)++;
        order[at] = offset + index;
        segmentIndexes[at] = segmentIndex;
        docs[at] = ofSegment[index] as number;
      }
    });
    for (let index = 0; index < length; index++) groups[products[index] as number] = 0;
    return { order, segmentIndexes, docs, starts, count };
  }
}
