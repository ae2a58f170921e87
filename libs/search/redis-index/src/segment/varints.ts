/** Variable-length integers, as Lucene's VInt: seven bits to a byte, with the high bit set on all but the last. */

export class VarintWriter {
  offset = 0;

  constructor(readonly bytes: Buffer) {}

  write(value: number): void {
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.bytes[this.offset++] = rest | 0x80;
    this.bytes[this.offset++] = rest;
  }
}

export class VarintReader {
  constructor(
    private readonly bytes: Buffer,
    public offset = 0,
  ) {}

  get isAtEnd(): boolean {
    return this.offset >= this.bytes.length;
  }

  read(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.offset++] ?? 0;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }
}
