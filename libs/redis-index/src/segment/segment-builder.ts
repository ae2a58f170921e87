import { chunk, sum, sumBy } from 'es-toolkit';
import { hashOf, MAX_COUNT, MAX_SEGMENT_DOCUMENTS, RECORDS_PER_PART, type SegmentHead } from './format';
import { VarintWriter } from './varints';

/** With about 1 kB of postings in a bucket, a query reads little besides its own, and Redis adds a tenth. */
const POSTINGS_PER_BUCKET = 600;
const MAX_POSTINGS = 4_000_000;
/** Of a varint below 2^21, as all of a posting's and a term's are. */
const MOST_BYTES = 3;

export interface IndexDocument {
  id: string;
  /** By field. A term may repeat. */
  terms: Readonly<Record<string, readonly string[]>>;
  stored?: unknown;
}

export interface PackedSegment {
  head: SegmentHead;
  ids: string[];
  parts: Buffer[];
}

interface OpenField {
  /** Each posting is the document's number times 65,536, plus its count. */
  postings: Map<string, number[]>;
  lengths: Uint16Array;
}

type Entry = [field: number, term: string, postings: number[]];

export class SegmentBuilder {
  private readonly ids: string[] = [];
  private readonly records: string[] = [];
  private readonly fields = new Map<string, OpenField>();
  private postingCount = 0;

  get size(): number {
    return this.ids.length;
  }

  get isFull(): boolean {
    return this.size >= MAX_SEGMENT_DOCUMENTS || this.postingCount >= MAX_POSTINGS;
  }

  add({ id, terms, stored }: IndexDocument): void {
    const number = this.size;
    if (number >= MAX_SEGMENT_DOCUMENTS) throw new Error('The segment is full');
    this.ids.push(id);
    this.records.push(JSON.stringify(stored === undefined ? [id] : [id, stored]));
    for (const [name, list] of Object.entries(terms)) {
      const { postings, lengths } = this.field(name);
      lengths[number] = Math.min(list.length, MAX_COUNT);
      for (const term of list) {
        const held = postings.get(term);
        const last = held?.[held.length - 1] ?? -1;
        if (held && last >> 16 === number) {
          if ((last & MAX_COUNT) < MAX_COUNT) held[held.length - 1] = last + 1;
          continue;
        }
        if (held) held.push((number << 16) + 1);
        else postings.set(term, [(number << 16) + 1]);
        this.postingCount++;
      }
    }
  }

  pack(): PackedSegment {
    const { size, ids } = this;
    const fields = [...this.fields].map(([name, { lengths }]) => ({
      name,
      lengths: [...lengths.subarray(0, size)],
    }));
    const lengths = Buffer.alloc(2 * size * fields.length);
    fields.flatMap((field) => field.lengths).forEach((length, at) => lengths.writeUInt16LE(length, 2 * at));
    const parts = [
      lengths,
      ...chunk(this.records, RECORDS_PER_PART).map((records) => Buffer.from(`[${records.join()}]`)),
      ...this.packBuckets(),
    ];
    const head: SegmentHead = {
      size,
      bytes: sumBy(parts, ({ length }) => length),
      parts: parts.length,
      fields: fields.map((field) => ({
        name: field.name,
        documents: field.lengths.filter(Boolean).length,
        length: sum(field.lengths),
      })),
    };
    return { head, ids, parts };
  }

  private field(name: string): OpenField {
    let field = this.fields.get(name);
    if (!field) {
      field = { postings: new Map(), lengths: new Uint16Array(MAX_SEGMENT_DOCUMENTS) };
      this.fields.set(name, field);
    }
    return field;
  }

  private packBuckets(): Buffer[] {
    const count = 1 + Math.floor(this.postingCount / POSTINGS_PER_BUCKET);
    const buckets = Array.from({ length: count }, (): Entry[] => []);
    let numbers = 2 * this.postingCount;
    [...this.fields.values()].forEach(({ postings }, field) => {
      for (const [term, held] of postings) {
        buckets[hashOf(term) % count]?.push([field, term, held]);
        numbers += term.length + 4;
      }
    });
    const out = new VarintWriter(Buffer.allocUnsafe(MOST_BYTES * numbers));
    const scratch = new VarintWriter(Buffer.allocUnsafe(2 * MOST_BYTES * this.size));
    return buckets.map((entries) => {
      const start = out.at;
      for (const entry of entries) writeEntry(entry, out, scratch);
      return out.bytes.subarray(start, out.at);
    });
  }
}

function writeEntry([field, term, postings]: Entry, out: VarintWriter, scratch: VarintWriter): void {
  scratch.at = 0;
  let before = 0;
  for (const posting of postings) {
    const count = posting & MAX_COUNT;
    scratch.write(2 * ((posting >> 16) - before) + Number(count > 1));
    if (count > 1) scratch.write(count);
    before = posting >> 16;
  }
  out.write(field);
  out.write(term.length);
  for (let at = 0; at < term.length; at++) out.write(term.charCodeAt(at));
  out.write(postings.length);
  out.write(scratch.at);
  // Most lists are a few bytes, which a native copy takes longer to set up than to move.
  for (let at = 0; at < scratch.at; at++) out.bytes[out.at++] = scratch.bytes[at] ?? 0;
}
