import { chunk, sum, sumBy } from 'es-toolkit';
import {
  hashTerm,
  MAX_FIELD_LENGTH,
  MAX_SEGMENT_DOCUMENTS,
  RECORDS_PER_PART,
  type SegmentHeader,
} from './format';
import { writePostings } from './postings';
import { PostingsBuffer, type FieldTerm } from './postings-buffer';
import { VarintWriter } from './varints';

/**
 * This makes buckets of about 1 kB. A query then loads little besides its own postings, and Redis's overhead for each
 * bucket is about a tenth.
 */
const OCCURRENCES_PER_BUCKET = 800;
const MAX_OCCURRENCES = 8_000_000;
/** Every varint in a term entry is below 2^21, and so takes at most three bytes. */
const MAX_VARINT_BYTES = 3;
/** The field's number, the term's length, the document frequency and the size of the postings. */
const FIXED_VARINTS_PER_TERM = 4;

export interface IndexDocument {
  id: string;
  /** The analysed terms of each field. A term may repeat. */
  terms: Readonly<Record<string, readonly string[]>>;
  /** Any JSON value, which is kept with the document but not indexed. */
  stored?: unknown;
}

export interface EncodedSegment {
  header: SegmentHeader;
  ids: string[];
  parts: Buffer[];
}

/** Collects documents in memory and encodes them as one segment, in the format that format.ts describes. */
export class SegmentBuilder {
  private readonly ids: string[] = [];
  private readonly records: string[] = [];
  private readonly fields = new Map<string, { number: number; lengths: Uint16Array }>();
  private readonly postings = new PostingsBuffer();

  get size(): number {
    return this.ids.length;
  }

  get isFull(): boolean {
    return this.size >= MAX_SEGMENT_DOCUMENTS || this.postings.occurrenceCount >= MAX_OCCURRENCES;
  }

  add({ id, terms, stored }: IndexDocument): void {
    const doc = this.size;
    if (doc >= MAX_SEGMENT_DOCUMENTS) throw new Error('The segment is full');
    this.ids.push(id);
    this.records.push(JSON.stringify(stored === undefined ? [id] : [id, stored]));
    for (const [name, fieldTerms] of Object.entries(terms)) {
      const field = this.fields.get(name) ?? {
        number: this.fields.size,
        lengths: new Uint16Array(MAX_SEGMENT_DOCUMENTS),
      };
      this.fields.set(name, field);
      field.lengths[doc] = Math.min(fieldTerms.length, MAX_FIELD_LENGTH);
      this.postings.add(doc, field.number, fieldTerms);
    }
  }

  build(): EncodedSegment {
    const { size, ids } = this;
    const fields = [...this.fields].map(([name, { lengths }]) => ({
      name,
      lengths: [...lengths.subarray(0, size)],
    }));
    const parts = [
      encodeLengths(fields.flatMap(({ lengths }) => lengths)),
      ...chunk(this.records, RECORDS_PER_PART).map((records) => Buffer.from(`[${records.join()}]`)),
      ...this.encodeBuckets(),
    ];
    const header: SegmentHeader = {
      size,
      bytes: sumBy(parts, ({ length }) => length),
      parts: parts.length,
      fields: fields.map(({ name, lengths }) => ({
        name,
        documents: lengths.filter(Boolean).length,
        length: sum(lengths),
      })),
    };
    return { header, ids, parts };
  }

  private encodeBuckets(): Buffer[] {
    const { terms, occurrenceCount } = this.postings;
    const occurrencesOf = this.postings.invert();
    const bucketCount = 1 + Math.floor(occurrenceCount / OCCURRENCES_PER_BUCKET);
    const buckets = Array.from({ length: bucketCount }, (): number[] => []);
    terms.forEach(([, term], termId) => buckets[hashTerm(term) % bucketCount]?.push(termId));

    const maxVarints = occurrenceCount + sumBy(terms, ([, term]) => term.length + FIXED_VARINTS_PER_TERM);
    const out = new VarintWriter(Buffer.allocUnsafe(MAX_VARINT_BYTES * maxVarints));
    const scratch = new VarintWriter(Buffer.allocUnsafe(2 * MAX_VARINT_BYTES * this.size));
    return buckets.map((termIds) => {
      const start = out.offset;
      for (const termId of termIds)
        writeTermEntry(terms[termId] as FieldTerm, occurrencesOf(termId), out, scratch);
      return out.bytes.subarray(start, out.offset);
    });
  }
}

function encodeLengths(lengths: readonly number[]): Buffer {
  const bytes = Buffer.alloc(2 * lengths.length);
  lengths.forEach((length, index) => bytes.writeUInt16LE(length, 2 * index));
  return bytes;
}

/** The postings are encoded into `scratch` first, because their size precedes them in the entry. */
function writeTermEntry(
  [field, term]: FieldTerm,
  occurrences: Uint16Array,
  out: VarintWriter,
  scratch: VarintWriter,
): void {
  scratch.offset = 0;
  const docFreq = writePostings(occurrences, scratch);
  out.write(field);
  out.write(term.length);
  for (let index = 0; index < term.length; index++) out.write(term.charCodeAt(index));
  out.write(docFreq);
  out.write(scratch.offset);
  // Most postings lists are a few bytes long, and for those a loop is faster than Buffer.copy.
  for (let index = 0; index < scratch.offset; index++) out.bytes[out.offset++] = scratch.bytes[index] ?? 0;
}
