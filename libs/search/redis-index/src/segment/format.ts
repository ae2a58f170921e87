/**
 * The stored format of a segment. A segment is an immutable batch of documents, which it numbers from 0 (`doc` in this
 * library). It is split into numbered parts, so that a query can load only the ones that it needs:
 *
 * - Part 0 holds the field lengths: the number of terms of each document in each field, as 16-bit integers.
 * - The next parts hold the stored records, `[id, stored]`, as JSON arrays of 128 documents each.
 * - The remaining parts are the hash buckets of the term dictionary. Each entry is the field's number, the term's length
 *   and its UTF-16 code units, the document frequency, the size of the postings in bytes, and the postings. A posting is
 *   twice the delta from the previous document, plus 1 if a term frequency above 1 follows it. All are varints.
 */

/** Stored as JSON, so these property names are part of the format. */
export interface SegmentHeader {
  /** The number of documents, including deleted ones. */
  size: number;
  bytes: number;
  /** The number of parts. */
  parts: number;
  /** `documents` counts the documents that have the field, and `length` is the sum of their lengths in it. */
  fields: { name: string; documents: number; length: number }[];
}

/** Writing a segment of this size blocks Redis for a few hundredths of a second. */
export const MAX_SEGMENT_DOCUMENTS = 5000;
export const MAX_SEGMENT_BYTES = 8_000_000;
export const RECORDS_PER_PART = 128;
export const MAX_FIELD_LENGTH = 0xffff;
export const LENGTHS_PART = 0;

export const recordPartOf = (doc: number): number => 1 + Math.floor(doc / RECORDS_PER_PART);
export const firstBucketPart = (docCount: number): number => recordPartOf(docCount - 1) + 1;

/** FNV-1a, with the high bits mixed into the low ones. */
export function hashTerm(term: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < term.length; index++)
    hash = Math.imul(hash ^ term.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** An order-independent checksum of a field's terms. `Segment.checksum` computes the same value from the postings. */
export function checksumOf(terms: readonly string[]): number {
  return terms.reduce((sum, term) => (sum + hashTerm(term)) >>> 0, 0);
}
