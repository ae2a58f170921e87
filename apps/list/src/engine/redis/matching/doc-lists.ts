/** Set operations on lists of a segment's document numbers. Every list is in ascending order. */
import { MAX_SEGMENT_DOCUMENTS } from '@huojia/search/redis-index';

export type Docs = readonly number[];

function keepBy(docs: Docs, others: Docs, isInOthers: boolean): Docs {
  const kept: number[] = [];
  let index = 0;
  for (const doc of docs) {
    while (index < others.length && (others[index] as number) < doc) index++;
    if ((index < others.length && others[index] === doc) === isInOthers) kept.push(doc);
  }
  return kept;
}

/** @param others is undefined for all documents */
export function intersection(docs: Docs, others: Docs | undefined): Docs {
  return others ? keepBy(docs, others, true) : docs;
}

export function difference(docs: Docs, others: Docs): Docs {
  return others.length === 0 ? docs : keepBy(docs, others, false);
}

export function union(one: Docs, other: Docs): Docs {
  if (one.length === 0 || other.length === 0) return one.length === 0 ? other : one;
  const merged: number[] = [];
  let index = 0;
  for (const doc of one) {
    for (; index < other.length && (other[index] as number) <= doc; index++)
      if (other[index] !== doc) merged.push(other[index] as number);
    merged.push(doc);
  }
  while (index < other.length) merged.push(other[index++] as number);
  return merged;
}

/** Returns the documents that are in at least this many of the lists. */
export function inAtLeast(minimum: number, lists: readonly Docs[]): Docs {
  if (lists.length < minimum) return [];
  if (minimum <= 1 && lists.length <= 4) return lists.reduce(union, []);
  const counts = new Uint16Array(MAX_SEGMENT_DOCUMENTS);
  const found: number[] = [];
  for (const docs of lists)
    for (const doc of docs) if (++(counts[doc] as number) === Math.max(1, minimum)) found.push(doc);
  return Array.from(Uint16Array.from(found).sort());
}
