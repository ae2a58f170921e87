import type { Postings } from '../segment/postings';
import type { Snapshot } from '../store/snapshot';

export interface Bm25Clause {
  field: string;
  term: string;
  weight: number;
  k1: number;
  b: number;
  /** Treats the field as one term long in every document, as Lucene does for a keyword field. */
  omitNorms?: boolean;
}

/** Scores one term. As in Lucene, deleted documents count in the statistics until they are merged away. */
export class Bm25Scorer {
  private readonly postings: (Postings | undefined)[];
  private readonly maxScore: number;
  private readonly averageLength: number;

  constructor(
    private readonly segments: Readonly<Snapshot['segments']>,
    private readonly clause: Bm25Clause,
  ) {
    const { field, term, weight, k1 } = clause;
    let docFreq = 0;
    let docCount = 0;
    let totalLength = 0;
    this.postings = segments.map(({ segment }) => {
      const postings = segment.postings(field, term);
      const stats = segment.fieldStats(field);
      docFreq += postings?.docFreq ?? 0;
      docCount += stats?.documents ?? 0;
      totalLength += stats?.length ?? 0;
      return postings;
    });
    this.averageLength = totalLength / docCount;
    this.maxScore = weight * (k1 + 1) * Math.log(1 + (docCount - docFreq + 0.5) / (docFreq + 0.5));
  }

  /** Deleted documents are visited too, so the caller must check the tombstones. */
  forEach(visit: (segmentIndex: number, doc: number, score: number) => void): void {
    this.postings.forEach((postings, segmentIndex) => {
      if (!postings) return;
      const lengthOf = this.lengthsOf(segmentIndex);
      postings.forEach((doc, termFreq) => visit(segmentIndex, doc, this.score(termFreq, lengthOf(doc))));
    });
  }

  /** Adds the score of each of the documents to `scores`, at its index in `docs` plus the offset. */
  addTo(scores: Float64Array, offset: number, segmentIndex: number, docs: readonly number[]): void {
    const postings = this.postings[segmentIndex];
    if (!postings) return;
    const lengthOf = this.lengthsOf(segmentIndex);
    postings.forEachAmong(docs, (index, termFreq) => {
      (scores[offset + index] as number) += this.score(termFreq, lengthOf(docs[index] as number));
    });
  }

  private lengthsOf(segmentIndex: number): (doc: number) => number {
    const live = this.segments[segmentIndex];
    return this.clause.omitNorms || !live ? () => 1 : live.segment.fieldLengths(this.clause.field);
  }

  private score(termFreq: number, length: number): number {
    const { k1, b } = this.clause;
    return (this.maxScore * termFreq) / (termFreq + k1 * (1 - b + (b * length) / this.averageLength));
  }
}
