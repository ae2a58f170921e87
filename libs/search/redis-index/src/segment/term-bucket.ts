/** Reads one hash bucket of a segment's term dictionary, in the format that format.ts describes. */
import { hashTerm } from './format';
import { Postings } from './postings';
import { VarintReader } from './varints';

interface BucketEntry {
  field: number;
  term: string;
  postings: Postings;
}

const tagOf = (field: number, termHash: number): number => (termHash + field) >>> 0;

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
  /** For each entry, a hash of its field and term, and then its offset. They are sorted by the hash. */
  private readonly entries: Uint32Array;

  constructor(private readonly bytes: Buffer) {
    const entries: [tag: number, offset: number][] = [];
    forEachEntry(bytes, ({ field, term }, offset) => entries.push([tagOf(field, hashTerm(term)), offset]));
    this.entries = Uint32Array.from(entries.sort(([one], [other]) => one - other).flat());
  }

  find(field: number, term: string, termHash: number): Postings | undefined {
    const { entries, bytes } = this;
    const tag = tagOf(field, termHash);
    // Hashes are spread evenly, so this starts within a few entries of the right one.
    let index = 2 * Math.floor((tag / 2 ** 33) * entries.length);
    while (index > 0 && (entries[index - 2] as number) >= tag) index -= 2;
    for (; index < entries.length && (entries[index] as number) <= tag; index += 2) {
      if (entries[index] !== tag) continue;
      const entry = readEntry(bytes, new VarintReader(bytes, entries[index + 1]));
      if (entry.field === field && entry.term === term) return entry.postings;
    }
    return undefined;
  }
}
