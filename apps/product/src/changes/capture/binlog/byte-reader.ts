/** Reads the little-endian fields of a binlog event in order. Reading past the end throws. */
export class ByteReader {
  constructor(
    private readonly buffer: Buffer,
    public offset = 0,
  ) {}

  get isAtEnd(): boolean {
    return this.offset === this.buffer.length;
  }

  bytes(count: number): Buffer {
    if (this.offset + count > this.buffer.length) throw new Error('The event ends within a field');
    this.offset += count;
    return this.readSince(this.offset - count);
  }

  readSince(start: number): Buffer {
    return this.buffer.subarray(start, this.offset);
  }

  integer(size: number): number {
    return this.bytes(size).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }

  /** Reads the protocol's length-encoded integer. */
  packedInteger(): number {
    const first = this.integer(1);
    const size = { 252: 2, 253: 3, 254: 8 }[first];
    return size === undefined ? first : this.integer(size);
  }

  bitmap(bits: number): (bit: number) => boolean {
    const bytes = this.bytes(Math.ceil(bits / 8));
    return (bit) => (bytes.readUInt8(bit >> 3) & (1 << (bit & 7))) !== 0;
  }
}
