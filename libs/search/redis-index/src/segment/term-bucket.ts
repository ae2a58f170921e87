/** Reads one hash bucket of a segment's term dictionary, in the format that format.ts describes. */
import { hashTerm } from './format';
import { Postings } from './postings';
import { VarintReader } from './varints';

interface BucketEntry {
  field: number;
  term: string;
  postings: Postings;
}

const tagOf = (field: number, termHash: number): number => (termHash + field) | 0;

function readEntry(bytes: Buffer, reader: VarintReader): BucketEntry {
  const field = reader.read();
  let term = '';
  for (let remaining = reader.read(); remaining > 0; remaining--) term += String.fromCharCode(reader.read());
  const docFreq = reader.read();
  const postingsBytes = reader.read();
  const postings = new Postings(docFreq, bytes, reader.offset);
  reader.offset += postingsBytes;
  return { field, term, postings };
}

export function forEachEntry(bytes: Buffer, visit: (entry: BucketEntry, offset: number) => void): void {
  const reader = new VarintReader(bytes);
  while (!reader.isAtEnd) {
    const { offset } = reader;
    visit(readEntry(bytes, reader), offset);
  }
}

/** A search looks up dozens of terms in every segment, and decoding a whole bucket for each would be most of its time. */
export class BucketDirectory {
  /** For each entry, a hash of its field and term, and then its offset. */
  private readonly entries: Int32Array;

  constructor(private readonly bytes: Buffer) {
    const entries: number[] = [];
    forEachEntry(bytes, ({ field, term }, offset) => entries.push(tagOf(field, hashTerm(term)), offset));
    this.entries = Int32Array.from(entries);
  }

  find(field: number, term: string, termHash: number): Postings | undefined {
    const { entries, bytes } = this;
    const tag = tagOf(field, termHash);
    for (let index = 0; index < entries.length; index += 2) {
      if (entries[index] !== tag) continue;
      const entry = readEntry(bytes, new VarintReader(bytes, entries[index + 1]));
      if (entry.field === field && entry.term === term) return entry.postings;
    }
    return undefined;
  }
}
