import { sumBy } from 'es-toolkit';
import type { Snapshot } from './snapshot';

export interface Bm25Clause {
  field: string;
  term: string;
  weight: number;
  k1: number;
  b: number;
  /** Takes every document's field to be one term long, as Lucene does for a keyword field. */
  omitNorms?: boolean;
}

/** Gives each holder's score for one term. As in Lucene, dead documents count in the statistics until a merge. */
export function scoreBm25(
  { segments }: Pick<Snapshot, 'segments'>,
  { field, term, weight, k1, b, omitNorms: ignoresLength }: Bm25Clause,
  add: (segmentPlace: number, number: number, score: number) => void,
): void {
  const lists = segments.map(({ segment }) => segment.postings(field, term));
  const holders = sumBy(lists, (postings) => postings?.docFreq ?? 0);
  if (holders === 0) return;
  const totals = segments.flatMap(({ segment }) =>
    segment.header.fields.filter(({ name }) => name === field),
  );
  const documents = sumBy(totals, (total) => total.documents);
  const averageLength = sumBy(totals, ({ length }) => length) / documents;
  const most = weight * (k1 + 1) * Math.log(1 + (documents - holders + 0.5) / (holders + 0.5));
  segments.forEach(({ segment }, place) => {
    const lengthOf = ignoresLength ? () => 1 : segment.fieldLengths(field);
    lists[place]?.forEach((number, count) =>
      add(place, number, (most * count) / (count + k1 * (1 - b + (b * lengthOf(number)) / averageLength))),
    );
  });
}
