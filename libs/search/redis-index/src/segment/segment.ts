import { range, uniq } from 'es-toolkit';
import {
  firstBucketPart,
  hashTerm,
  LENGTHS_PART,
  recordPartOf,
  RECORDS_PER_PART,
  type SegmentHeader,
} from './format';
import type { Postings } from './postings';
import type { IndexDocument } from './segment-builder';
import { BucketDirectory, forEachEntry } from './term-bucket';

type StoredRecord = [id: string, stored?: unknown];

interface TermEntry {
  term: string;
  postings: Postings;
}

/** Reads one segment. Each method needs its parts to be loaded first, which `RedisIndex.loadParts` does. */
export class Segment {
  private readonly recordsByPart = new Map<number, StoredRecord[]>();
  private readonly termsByField = new Map<string, TermEntry[]>();
  private readonly fieldNumbers: ReadonlyMap<string, number>;
  /** Indexed by part. Each is built when a term is first looked up in its bucket. */
  private readonly directories: (BucketDirectory | undefined)[];
  private checksums?: Uint32Array;

  constructor(
    readonly id: string,
    readonly header: SegmentHeader,
    /** The parts that have been loaded so far, by number. */
    readonly parts = new Map<number, Buffer>(),
  ) {
    this.fieldNumbers = new Map(header.fields.map(({ name }, number) => [name, number]));
    this.directories = new Array<undefined>(header.parts).fill(undefined);
  }

  get allParts(): number[] {
    return range(this.header.parts);
  }

  partsForTerms(terms: readonly string[]): number[] {
    return [LENGTHS_PART, ...uniq(terms.map((term) => this.bucketPartOf(hashTerm(term))))];
  }

  partsForRecords(docs: readonly number[]): number[] {
    return uniq(docs.map(recordPartOf));
  }

  /** Parts that are loaded into the copy are not kept by the original, so their memory is freed with the copy. */
  shallowCopy(): Segment {
    return new Segment(this.id, this.header, new Map(this.parts));
  }

  postings(field: string, term: string): Postings | undefined {
    const hash = hashTerm(term);
    const part = this.bucketPartOf(hash);
    const directory = (this.directories[part] ??= new BucketDirectory(this.getPart(part)));
    return directory.find(this.fieldNumber(field), term, hash);
  }

  /** Returns every term of a field, in no particular order, for prefix and fuzzy queries. */
  terms(field: string): readonly TermEntry[] {
    const cached = this.termsByField.get(field);
    if (cached) return cached;
    const entries: TermEntry[] = [];
    this.forEachTerm((_, term, postings) => entries.push({ term, postings }), this.fieldNumber(field));
    this.termsByField.set(field, entries);
    return entries;
  }

  fieldStats(field: string): SegmentHeader['fields'][number] | undefined {
    return this.header.fields[this.fieldNumber(field)];
  }

  fieldLengths(field: string): (doc: number) => number {
    const lengths = this.getPart(LENGTHS_PART);
    const start = this.fieldNumber(field) * this.header.size;
    return (doc) => (lengths[2 * (start + doc)] ?? 0) | ((lengths[2 * (start + doc) + 1] ?? 0) << 8);
  }

  record(doc: number): StoredRecord {
    const part = recordPartOf(doc);
    let records = this.recordsByPart.get(part);
    if (!records) {
      records = JSON.parse(this.getPart(part).toString()) as StoredRecord[];
      this.recordsByPart.set(part, records);
    }
    return records[doc % RECORDS_PER_PART] as StoredRecord;
  }

  /** Computes `checksumOf` for a document's field from the postings, so that an audit checks what is really indexed. */
  checksum(field: string, doc: number): number {
    this.checksums ??= this.computeChecksums();
    return this.checksums[this.fieldNumber(field) * this.header.size + doc] ?? 0;
  }

  /** Rebuilds all documents from the postings, in order. Only the order of the terms within a field is lost. */
  documents(): IndexDocument[] {
    const { size, fields } = this.header;
    const termsByFieldAndDoc = fields.map(() => Array.from({ length: size }, (): string[] => []));
    this.forEachTerm((field, term, postings) =>
      postings.forEach((doc, termFreq) => {
        for (let remaining = termFreq; remaining > 0; remaining--)
          termsByFieldAndDoc[field]?.[doc]?.push(term);
      }),
    );
    return range(size).map((doc) => {
      const [id, stored] = this.record(doc);
      const terms = fields.map(({ name }, field) => [name, termsByFieldAndDoc[field]?.[doc] ?? []] as const);
      return { id, stored, terms: Object.fromEntries(terms) };
    });
  }

  private computeChecksums(): Uint32Array {
    const { size, fields } = this.header;
    const checksums = new Uint32Array(size * fields.length);
    this.forEachTerm((field, term, postings) => {
      const hash = hashTerm(term);
      postings.forEach((doc, termFreq) => {
        const index = field * size + doc;
        checksums[index] = (checksums[index] ?? 0) + Math.imul(hash, termFreq);
      });
    });
    return checksums;
  }

  private forEachTerm(
    visit: (field: number, term: string, postings: Postings) => void,
    onlyField?: number,
  ): void {
    for (let part = firstBucketPart(this.header.size); part < this.header.parts; part++) {
      forEachEntry(this.getPart(part), ({ field, term, postings }) => {
        if (onlyField === undefined || field === onlyField) visit(field, term, postings);
      });
    }
  }

  private fieldNumber(field: string): number {
    return this.fieldNumbers.get(field) ?? -1;
  }

  private bucketPartOf(termHash: number): number {
    const first = firstBucketPart(this.header.size);
    return first + (termHash % (this.header.parts - first));
  }

  private getPart(number: number): Buffer {
    const part = this.parts.get(number);
    if (!part) throw new Error(`Part ${number} of segment ${this.id} has not been loaded`);
    return part;
  }
}
