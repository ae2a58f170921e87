import { chunk, sum, sumBy } from 'es-toolkit';
import { hashOf, MAX_LENGTH, MAX_SEGMENT_DOCUMENTS, RECORDS_PER_PART, type SegmentHeader } from './format';
import { TermLog } from './term-log';
import { VarintWriter } from './varints';

/** With about 1 kB of postings in a bucket, a query reads little besides its own, and Redis adds a tenth. */
const OCCURRENCES_PER_BUCKET = 800;
const MAX_OCCURRENCES = 8_000_000;
/** Of a varint below 2^21, as all of a posting's and a term's are. */
const MOST_BYTES = 3;

export interface IndexDocument {
  id: string;
  /** By field. A term may repeat. */
  terms: Readonly<Record<string, readonly string[]>>;
  stored?: unknown;
}

export interface EncodedSegment {
  header: SegmentHeader;
  ids: string[];
  parts: Buffer[];
}

export class SegmentBuilder {
  private readonly ids: string[] = [];
  private readonly records: string[] = [];
  private readonly fields = new Map<string, { number: number; lengths: Uint16Array }>();
  private readonly log = new TermLog();

  get size(): number {
    return this.ids.length;
  }

  get isFull(): boolean {
    return this.size >= MAX_SEGMENT_DOCUMENTS || this.log.length >= MAX_OCCURRENCES;
  }

  add({ id, terms, stored }: IndexDocument): void {
    const number = this.size;
    if (number >= MAX_SEGMENT_DOCUMENTS) throw new Error('The segment is full');
    this.ids.push(id);
    this.records.push(JSON.stringify(stored === undefined ? [id] : [id, stored]));
    for (const [name, list] of Object.entries(terms)) {
      const field = this.fields.get(name) ?? {
        number: this.fields.size,
        lengths: new Uint16Array(MAX_SEGMENT_DOCUMENTS),
      };
      this.fields.set(name, field);
      field.lengths[number] = Math.min(list.length, MAX_LENGTH);
      this.log.add(number, field.number, list);
    }
  }

  build(): EncodedSegment {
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
    const head: SegmentHeader = {
      size,
      bytes: sumBy(parts, ({ length }) => length),
      parts: parts.length,
      fields: fields.map((field) => ({
        name: field.name,
        documents: field.lengths.filter(Boolean).length,
        length: sum(field.lengths),
      })),
    };
    return { header: head, ids, parts };
  }

  private packBuckets(): Buffer[] {
    const { terms, length } = this.log;
    const holdersOf = this.log.sort();
    const count = 1 + Math.floor(length / OCCURRENCES_PER_BUCKET);
    const buckets = Array.from({ length: count }, (): number[] => []);
    terms.forEach(([, term], number) => buckets[hashOf(term) % count]?.push(number));
    const numbers = length + sumBy(terms, ([, term]) => term.length + 4);
    const out = new VarintWriter(Buffer.allocUnsafe(MOST_BYTES * numbers));
    const scratch = new VarintWriter(Buffer.allocUnsafe(2 * MOST_BYTES * this.size));
    return buckets.map((held) => {
      const start = out.at;
      for (const number of held)
        writeEntry(terms[number] as [number, string], holdersOf(number), out, scratch);
      return out.bytes.subarray(start, out.at);
    });
  }
}

/** @param holders a document's number once for each time that it has the term */
function writeEntry(
  [field, term]: [number, string],
  holders: Uint16Array,
  out: VarintWriter,
  scratch: VarintWriter,
): void {
  scratch.at = 0;
  let documents = 0;
  for (let at = 0, before = 0; at < holders.length; documents++) {
    const [first, number] = [at, holders[at] ?? 0];
    while (at < holders.length && holders[at] === number) at++;
    scratch.write(2 * (number - before) + Number(at - first > 1));
    if (at - first > 1) scratch.write(at - first);
    before = number;
  }
  out.write(field);
  out.write(term.length);
  for (let at = 0; at < term.length; at++) out.write(term.charCodeAt(at));
  out.write(documents);
  out.write(scratch.at);
  // Most lists are a few bytes, which a native copy takes longer to set up than to move.
  for (let at = 0; at < scratch.at; at++) out.bytes[out.at++] = scratch.bytes[at] ?? 0;
}
