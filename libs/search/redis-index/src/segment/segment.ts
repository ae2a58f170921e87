import { range, uniq } from 'es-toolkit';
import {
  firstBucket,
  hashOf,
  LENGTHS_PART,
  recordPart,
  RECORDS_PER_PART,
  type SegmentHeader,
} from './format';
import type { IndexDocument } from './segment-builder';
import { VarintReader } from './varints';

type StoredRecord = [id: string, stored?: unknown];

/** The documents of one segment that hold a term, the dead among them. */
export class Postings {
  constructor(
    readonly docFreq: number,
    private readonly bucket: Buffer,
    private readonly start: number,
  ) {}

  forEach(visit: (number: number, count: number) => void): void {
    const reader = new VarintReader(this.bucket, this.start);
    for (let left = this.docFreq, number = 0; left > 0; left--) {
      const gap = reader.read();
      number += gap >> 1;
      visit(number, gap & 1 ? reader.read() : 1);
    }
  }
}

/** A segment, of which a reader may hold all parts or only those that one query needs. */
export class Segment {
  private readonly records = new Map<number, StoredRecord[]>();
  private readonly termLists = new Map<string, { term: string; postings: Postings }[]>();
  private digests?: Uint32Array;

  constructor(
    readonly id: string,
    readonly header: SegmentHeader,
    readonly parts = new Map<number, Buffer>(),
  ) {}

  get allParts(): number[] {
    return range(this.header.parts);
  }

  partsForTerms(terms: readonly string[]): number[] {
    return [LENGTHS_PART, ...uniq(terms.map((term) => this.bucketOf(term)))];
  }

  partsForRecords(numbers: readonly number[]): number[] {
    return uniq(numbers.map(recordPart));
  }

  /** A copy that shares the parts read so far, and keeps further ones to itself. */
  shallowCopy(): Segment {
    return new Segment(this.id, this.header, new Map(this.parts));
  }

  postings(field: string, term: string): Postings | undefined {
    const wanted = this.numberOf(field);
    const bucket = this.part(this.bucketOf(term));
    for (const reader = new VarintReader(bucket); !reader.isAtEnd;) {
      let isIt = reader.read() === wanted;
      const length = reader.read();
      for (let at = 0; at < length; at++) if (reader.read() !== term.charCodeAt(at)) isIt = false;
      const size = reader.read();
      const bytes = reader.read();
      if (isIt && length === term.length) return new Postings(size, bucket, reader.at);
      reader.at += bytes;
    }
    return undefined;
  }

  /** Every term of a field, for prefixes and typos. */
  terms(field: string): readonly { term: string; postings: Postings }[] {
    const known = this.termLists.get(field);
    if (known) return known;
    const list: { term: string; postings: Postings }[] = [];
    this.scan((_, term, postings) => list.push({ term, postings }), this.numberOf(field));
    this.termLists.set(field, list);
    return list;
  }

  fieldLengths(field: string): (number: number) => number {
    const [lengths, start] = [this.part(LENGTHS_PART), this.numberOf(field) * this.header.size];
    return (number) => lengths.readUInt16LE(2 * (start + number));
  }

  record(number: number): StoredRecord {
    const part = recordPart(number);
    let records = this.records.get(part);
    if (!records) {
      records = JSON.parse(this.part(part).toString()) as StoredRecord[];
      this.records.set(part, records);
    }
    return records[number % RECORDS_PER_PART] as StoredRecord;
  }

  /** As `digestOf` gives it, from what the postings really say of the document. */
  checksum(field: string, number: number): number {
    const { size, fields } = this.header;
    if (!this.digests) {
      const digests = (this.digests = new Uint32Array(size * fields.length));
      this.scan((place, term, postings) => {
        const hash = hashOf(term);
        postings.forEach((holder, count) => {
          const at = place * size + holder;
          digests[at] = (digests[at] ?? 0) + Math.imul(hash, count);
        });
      });
    }
    return this.digests[this.numberOf(field) * size + number] ?? 0;
  }

  /** By number, as they were added but for the order of their terms. */
  documents(): IndexDocument[] {
    const { size, fields } = this.header;
    const lists = fields.map(() => Array.from({ length: size }, (): string[] => []));
    this.scan((place, term, postings) =>
      postings.forEach((number, count) => {
        for (let left = count; left > 0; left--) lists[place]?.[number]?.push(term);
      }),
    );
    return range(size).map((number) => {
      const [id, stored] = this.record(number);
      const terms = fields.map(({ name }, place) => [name, lists[place]?.[number] ?? []] as const);
      return { id, stored, terms: Object.fromEntries(terms) };
    });
  }

  private scan(visit: (field: number, term: string, postings: Postings) => void, only?: number): void {
    for (let part = firstBucket(this.header.size); part < this.header.parts; part++) {
      const bucket = this.part(part);
      for (const reader = new VarintReader(bucket); !reader.isAtEnd;) {
        const field = reader.read();
        let term = '';
        for (let left = reader.read(); left > 0; left--) term += String.fromCharCode(reader.read());
        const size = reader.read();
        const bytes = reader.read();
        if (field === (only ?? field)) visit(field, term, new Postings(size, bucket, reader.at));
        reader.at += bytes;
      }
    }
  }

  private numberOf(field: string): number {
    return this.header.fields.findIndex(({ name }) => name === field);
  }

  private bucketOf(term: string): number {
    const first = firstBucket(this.header.size);
    return first + (hashOf(term) % (this.header.parts - first));
  }

  private part(number: number): Buffer {
    const part = this.parts.get(number);
    if (!part) throw new Error(`Part ${number} of segment ${this.id} has not been read`);
    return part;
  }
}
