import { sumBy } from 'es-toolkit';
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

/**
 * Calls `collect` with the BM25 score of each document that contains the term. As in Lucene, deleted documents count in
 * the statistics until they are merged away. They are collected too, so the caller must check the tombstones.
 */
export function scoreBm25(
  { segments }: Pick<Snapshot, 'segments'>,
  { field, term, weight, k1, b, omitNorms }: Bm25Clause,
  collect: (segmentIndex: number, doc: number, score: number) => void,
): void {
  const postingsBySegment = segments.map(({ segment }) => segment.postings(field, term));
  const docFreq = sumBy(postingsBySegment, (postings) => postings?.docFreq ?? 0);
  if (docFreq === 0) return;
  const fieldStats = segments.flatMap(({ segment }) =>
    segment.header.fields.filter(({ name }) => name === field),
  );
  const docCount = sumBy(fieldStats, ({ documents }) => documents);
  const averageLength = sumBy(fieldStats, ({ length }) => length) / docCount;
  const idf = Math.log(1 + (docCount - docFreq + 0.5) / (docFreq + 0.5));
  const maxScore = weight * (k1 + 1) * idf;
  segments.forEach(({ segment }, segmentIndex) => {
    const lengthOf = omitNorms ? () => 1 : segment.fieldLengths(field);
    postingsBySegment[segmentIndex]?.forEach((doc, termFreq) => {
      const lengthNorm = 1 - b + (b * lengthOf(doc)) / averageLength;
      collect(segmentIndex, doc, (maxScore * termFreq) / (termFreq + k1 * lengthNorm));
    });
  });
}
