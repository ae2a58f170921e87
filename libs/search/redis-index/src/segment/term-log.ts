/** Every occurrence of a term in a segment, in the order that they came, to be sorted by term once at the end. */
export class TermLog {
  /** By the terms' numbers. */
  readonly terms: [field: number, term: string][] = [];
  length = 0;
  private readonly numbers: Map<string | number, number>[] = [];
  private termNumbers = new Uint32Array(1024);
  private documents = new Uint16Array(1024);

  /** Documents come in the order of their numbers. */
  add(document: number, field: number, terms: readonly string[]): void {
    this.makeRoom(this.length + terms.length);
    const numbers = (this.numbers[field] ??= new Map());
    for (const term of terms) {
      const key = keyOf(term);
      let number = numbers.get(key);
      if (number === undefined) numbers.set(key, (number = this.terms.push([field, term]) - 1));
      this.termNumbers[this.length++] = number;
    }
    this.documents.fill(document, this.length - terms.length, this.length);
  }

  /** Gives, for a term's number, its document once for each occurrence, in order. A counting sort. */
  sort(): (term: number) => Uint16Array {
    const { termNumbers, documents, length } = this;
    const starts = new Uint32Array(this.terms.length + 1);
    for (const term of termNumbers.subarray(0, length)) starts[term] = (starts[term] ?? 0) + 1;
    for (let term = 1; term < starts.length; term++)
      starts[term] = (starts[term] ?? 0) + (starts[term - 1] ?? 0);
    const sorted = new Uint16Array(length);
    for (let at = length - 1; at >= 0; at--) {
      const term = termNumbers[at] ?? 0;
      sorted[(starts[term] = (starts[term] ?? 0) - 1)] = documents[at] ?? 0;
    }
    return (term) => sorted.subarray(starts[term], starts[term + 1]);
  }

  private makeRoom(length: number): void {
    if (length <= this.documents.length) return;
    const [termNumbers, documents] = [new Uint32Array(2 * length), new Uint16Array(2 * length)];
    termNumbers.set(this.termNumbers);
    documents.set(this.documents);
    [this.termNumbers, this.documents] = [termNumbers, documents];
  }
}

/** Most terms are one or two characters, and a map finds a number much sooner than a new string. */
function keyOf(term: string): string | number {
  const first = term.charCodeAt(0);
  if (term.length === 1) return first;
  return term.length === 2 && first > 0 ? (first << 16) | term.charCodeAt(1) : term;
}
