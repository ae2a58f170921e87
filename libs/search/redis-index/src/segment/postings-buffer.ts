export type FieldTerm = [field: number, term: string];

/** Buffers every occurrence of a term while a segment is built, and inverts them all at once at the end. */
export class PostingsBuffer {
  /** The distinct terms. A term's id is its index here. */
  readonly terms: FieldTerm[] = [];
  occurrenceCount = 0;
  private readonly termIdsByField: Map<string | number, number>[] = [];
  /** These two are parallel arrays, with one element for each occurrence. */
  private termIds = new Uint32Array(1024);
  private docs = new Uint16Array(1024);

  /** Documents must be added in ascending order. */
  add(doc: number, field: number, terms: readonly string[]): void {
    this.ensureCapacity(this.occurrenceCount + terms.length);
    this.termIdsByField[field] ??= new Map();
    const knownIds = this.termIdsByField[field];
    for (const term of terms) {
      const key = toMapKey(term);
      let termId = knownIds.get(key);
      if (termId === undefined) {
        termId = this.terms.length;
        this.terms.push([field, term]);
        knownIds.set(key, termId);
      }
      this.termIds[this.occurrenceCount++] = termId;
    }
    this.docs.fill(doc, this.occurrenceCount - terms.length, this.occurrenceCount);
  }

  /**
   * Groups the occurrences by term with a counting sort. The result maps a term's id to its documents, with
   * repeats.
   */
  invert(): (termId: number) => Uint16Array {
    const { termIds, docs, occurrenceCount } = this;
    // These start as counts, become end offsets, and are left as start offsets by filling each range backwards.
    const offsets = new Uint32Array(this.terms.length + 1);
    for (const termId of termIds.subarray(0, occurrenceCount)) offsets[termId] = (offsets[termId] ?? 0) + 1;
    for (let termId = 1; termId < offsets.length; termId++)
      offsets[termId] = (offsets[termId] ?? 0) + (offsets[termId - 1] ?? 0);
    const sorted = new Uint16Array(occurrenceCount);
    for (let index = occurrenceCount - 1; index >= 0; index--) {
      const termId = termIds[index] ?? 0;
      const offset = (offsets[termId] ?? 0) - 1;
      offsets[termId] = offset;
      sorted[offset] = docs[index] ?? 0;
    }
    return (termId) => sorted.subarray(offsets[termId], offsets[termId + 1]);
  }

  private ensureCapacity(capacity: number): void {
    if (capacity <= this.docs.length) return;
    const termIds = new Uint32Array(2 * capacity);
    termIds.set(this.termIds);
    this.termIds = termIds;
    const docs = new Uint16Array(2 * capacity);
    docs.set(this.docs);
    this.docs = docs;
  }
}

/** Most terms have one or two characters, and a Map looks up a number much faster than a newly made string. */
function toMapKey(term: string): string | number {
  const first = term.charCodeAt(0);
  if (term.length === 1) return first;
  return term.length === 2 && first > 0 ? (first << 16) | term.charCodeAt(1) : term;
}
