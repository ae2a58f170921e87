/** With `binlog_transaction_compression`, MySQL logs a whole transaction as one event. */
import { decompress } from 'fzstd';
import { ByteReader } from './byte-reader';
import { HEADER } from './event-header';

const FIELD = { end: 0, payloadSize: 1, compression: 2, uncompressedSize: 3 } as const;
const COMPRESSION = { zstd: 0, none: 255 } as const;

/** A transaction is unpacked in memory, and blocks the event loop meanwhile. A larger one is left to an audit. */
const MAX_UNCOMPRESSED_BYTES = 16 * 1024 * 1024;

/** Yields the events inside a TRANSACTION_PAYLOAD_EVENT. Neither it nor they have a checksum. */
export function* unpackTransaction(event: Buffer): Generator<Buffer> {
  const events = readPayload(new ByteReader(event, HEADER.size));
  const reader = new ByteReader(events);
  while (!reader.isAtEnd) {
    const length = events.readUInt32LE(reader.offset + HEADER.lengthAt);
    if (length < HEADER.size) throw new Error('A compressed transaction holds a malformed event');
    const inner = reader.bytes(length);
    // The inner events have no position of their own.
    inner.writeUInt32LE(event.readUInt32LE(HEADER.nextPositionAt), HEADER.nextPositionAt);
    yield inner;
  }
}

function readPayload(reader: ByteReader): Buffer {
  const fields = new Map<number, Buffer>();
  for (let field = reader.packedInteger(); field !== FIELD.end; field = reader.packedInteger())
    fields.set(field, reader.bytes(reader.packedInteger()));
  const numberIn = (field: number): number =>
    new ByteReader(fields.get(field) ?? Buffer.alloc(0)).packedInteger();

  const payload = reader.bytes(numberIn(FIELD.payloadSize));
  const compression = numberIn(FIELD.compression);
  if (compression === COMPRESSION.none) return payload;
  if (compression !== COMPRESSION.zstd) throw new Error(`Compression type ${compression} is unknown`);
  const size = numberIn(FIELD.uncompressedSize);
  if (size > MAX_UNCOMPRESSED_BYTES) throw new Error(`A transaction of ${size} bytes is too large to unpack`);
  const events = Buffer.alloc(size);
  decompress(payload, events);
  return events;
}
