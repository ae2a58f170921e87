import { isInRange, type Condition } from '@huojia/search/text';
import { partition, uniq } from 'es-toolkit';
import type { LoadedSegment } from './goods-indices';
import { encodeRun } from './to-document';

/** Returns the numbers of a segment's documents that match the condition, including those that have been replaced. */
export function findMatchingDocs(condition: Condition, loaded: LoadedSegment): number[] {
  const { segment, stored } = loaded;
  if ('not' in condition || 'price' in condition) return findMatchingAll([condition], loaded);
  if ('all' in condition) return findMatchingAll(condition.all, loaded);
  if ('any' in condition) return findMatchingAtLeast(condition.atLeast ?? 1, condition.any, loaded);
  if ('phrase' in condition) {
    const all = uniq(condition.phrase).map((term): Condition => ({ field: 'grams', term }));
    const run = encodeRun(condition.phrase);
    return findMatchingDocs({ all }, loaded).filter((doc) => {
      const document = stored[doc];
      return document?.goods !== undefined && document.runs.includes(run);
    });
  }
  const docs: number[] = [];
  const collect = (doc: number): number => docs.push(doc);
  if (!condition.prefix) {
    segment.postings(condition.field, condition.term)?.forEach(collect);
    return docs;
  }
  for (const { term, postings } of segment.terms(condition.field))
    if (term.startsWith(condition.term)) postings.forEach(collect);
  return uniq(docs);
}

/** Returns a test for one document. A negation is not turned into a list, which would hold nearly every document. */
export function toPredicate(condition: Condition, loaded: LoadedSegment): (doc: number) => boolean {
  if ('not' in condition) {
    const matches = toPredicate(condition.not, loaded);
    return (doc) => !matches(doc);
  }
  if ('price' in condition)
    return (doc) => isInRange(loaded.stored[doc]?.goods?.priceCents ?? NaN, condition.price);
  const isMatch = new Uint8Array(loaded.stored.length);
  for (const doc of findMatchingDocs(condition, loaded)) isMatch[doc] = 1;
  return (doc) => isMatch[doc] === 1;
}

function findMatchingAll(conditions: readonly Condition[], loaded: LoadedSegment): number[] {
  const [filters, others] = partition(conditions, (each) => 'not' in each || 'price' in each);
  const docs =
    others.length > 0 ? findMatchingAtLeast(others.length, others, loaded) : [...loaded.stored.keys()];
  if (docs.length === 0) return docs;
  return filters.reduce((left, filter) => left.filter(toPredicate(filter, loaded)), docs);
}

function findMatchingAtLeast(
  minimum: number,
  conditions: readonly Condition[],
  loaded: LoadedSegment,
): number[] {
  const docLists: number[][] = [];
  for (const [index, condition] of conditions.entries()) {
    const remaining = conditions.length - index;
    if (docLists.length + remaining < minimum) return [];
    const docs = findMatchingDocs(condition, loaded);
    if (docs.length > 0) docLists.push(docs);
  }
  if (docLists.length < minimum) return [];
  if (docLists.length <= 1) return docLists[0] ?? [];
  const matchCounts = new Uint16Array(loaded.stored.length);
  const matching: number[] = [];
  for (const docs of docLists) {
    for (const doc of docs) {
      const count = (matchCounts[doc] ?? 0) + 1;
      matchCounts[doc] = count;
      if (count === Math.max(1, minimum)) matching.push(doc);
    }
  }
  return matching;
}
