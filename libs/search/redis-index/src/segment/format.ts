/**
 * A segment is a batch of documents, numbered from 0, that never changes. It is stored in numbered parts:
 *
 * - part 0: how many terms each document has in each field, as 16-bit numbers;
 * - then the records: `[id, stored]` of 128 documents each, as JSON;
 * - then the buckets, where a term's hash says which one holds it. Each entry is the field's number, the term's
 *   length and its UTF-16 units, the number of documents, the postings' size in bytes, and the postings. A posting
 *   is twice the gap to the document before, plus 1 if a count above 1 follows. All are varints.
 */
export interface SegmentHeader {
  size: number;
  bytes: number;
  parts: number;
  /** `documents` counts those that have the field, and `length` all their terms in it. */
  fields: { name: string; documents: number; length: number }[];
}

/** Redis takes one in a few hundredths of a second, in which it serves nobody else. */
export const MAX_SEGMENT_DOCUMENTS = 5000;
export const MAX_SEGMENT_BYTES = 8_000_000;
export const RECORDS_PER_PART = 128;
export const MAX_LENGTH = 0xffff;
export const LENGTHS_PART = 0;

export const recordPart = (number: number): number => 1 + Math.floor(number / RECORDS_PER_PART);
export const firstBucket = (size: number): number => recordPart(size - 1) + 1;

/** FNV-1a. */
export function hashOf(term: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** Of a field's terms, in any order. `Segment.digest` works the same out from the postings. */
export function checksumOf(terms: readonly string[]): number {
  return terms.reduce((sum, term) => (sum + hashOf(term)) >>> 0, 0);
}
