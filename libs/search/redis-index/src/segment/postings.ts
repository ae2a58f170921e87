import { VarintReader, type VarintWriter } from './varints';

/** The postings list of one term in one segment. It includes deleted documents until the segment is merged. */
export class Postings {
  constructor(
    readonly docFreq: number,
    private readonly bucket: Buffer,
    private readonly offset: number,
  ) {}

  forEach(visit: (doc: number, termFreq: number) => void): void {
    const reader = new VarintReader(this.bucket, this.offset);
    let doc = 0;
    for (let remaining = this.docFreq; remaining > 0; remaining--) {
      const code = reader.read();
      doc += code >> 1;
      visit(doc, code & 1 ? reader.read() : 1);
    }
  }

  /**
   * Visits only these documents, by their index in the list, and stops after the last.
   * @param docs in ascending order
   */
  forEachAmong(docs: readonly number[], visit: (index: number, termFreq: number) => void): void {
    const reader = new VarintReader(this.bucket, this.offset);
    let doc = 0;
    let index = 0;
    for (let remaining = this.docFreq; remaining > 0; remaining--) {
      const code = reader.read();
      const termFreq = code & 1 ? reader.read() : 1;
      doc += code >> 1;
      while (index < docs.length && (docs[index] as number) < doc) index++;
      if (index === docs.length) return;
      if (docs[index] === doc) visit(index, termFreq);
    }
  }
}

/**
 * Encodes a postings list, and returns its document frequency.
 * @param occurrences ascending document numbers, each repeated as often as the document contains the term
 */
export function writePostings(occurrences: Uint16Array, out: VarintWriter): number {
  let docFreq = 0;
  let previousDoc = 0;
  let index = 0;
  while (index < occurrences.length) {
    const doc = occurrences[index] ?? 0;
    const firstIndex = index;
    while (index < occurrences.length && occurrences[index] === doc) index++;
    const termFreq = index - firstIndex;
    out.write(2 * (doc - previousDoc) + Number(termFreq > 1));
    if (termFreq > 1) out.write(termFreq);
    previousDoc = doc;
    docFreq++;
  }
  return docFreq;
}
