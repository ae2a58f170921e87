/**
 * zongji cannot decode MySQL's compressed transactions or partial updates, and any session may switch them on. They are
 * rewritten as ordinary events on their way in. zongji has no public hook for that, so its dump command is extended.
 */
import type ZongJi from '@vlasky/zongji';
import { EVENT_TYPE, HEADER } from './event-header';
import { toOrdinaryUpdate } from './partial-update';
import { unpackTransaction } from './transaction-payload';

const CHECKSUM_SIZE = 4;
/** The first byte of a packet that holds an event. Error and end-of-log packets start with other bytes. */
const OK_MARKER = 0;

/** The members of mysql2's packets that zongji uses. */
interface Packet {
  buffer: Buffer;
  offset: number;
  end: number;
  isEOF(): boolean;
  isError(): boolean;
}

type DumpCommand = new (...parameters: unknown[]) => {
  /** Returns true when the dump has ended. */
  execute(packet: Packet | undefined, connection: unknown): boolean;
};

/** Call it before `start`. An event that cannot be rewritten is reported as zongji reports one that it cannot decode. */
export function translateEvents(replica: ZongJi): void {
  const internals = replica as unknown as { BinlogClass: DumpCommand };
  replica.once('ready', () => {
    const checksumSize = replica.useChecksum ? CHECKSUM_SIZE : 0;
    internals.BinlogClass = class extends internals.BinlogClass {
      override execute(packet: Packet | undefined, connection: unknown): boolean {
        if (!packet || !needsRewriting(packet)) return super.execute(packet, connection);
        try {
          const event = packet.buffer.subarray(packet.offset + 1, packet.end - checksumSize);
          for (const each of ordinaryEvents(event, replica))
            super.execute(toPacket(each, checksumSize), connection);
        } catch (cause) {
          replica.emit('error', new Error(`An event cannot be read: ${String(cause)}`));
        }
        return false;
      }
    };
  });
}

function needsRewriting({ buffer, offset }: Packet): boolean {
  const type = buffer[offset + 1 + HEADER.typeAt];
  return (
    buffer[offset] === OK_MARKER &&
    (type === EVENT_TYPE.transactionPayload || type === EVENT_TYPE.partialUpdateRows)
  );
}

/** It is lazy, because an update can be rewritten only once zongji has read the table map before it. */
function* ordinaryEvents(event: Buffer, replica: ZongJi): Generator<Buffer> {
  const type = event[HEADER.typeAt];
  if (type === EVENT_TYPE.transactionPayload) {
    for (const inner of unpackTransaction(event)) yield* ordinaryEvents(inner, replica);
    return;
  }
  const ordinary = type === EVENT_TYPE.partialUpdateRows ? toOrdinaryUpdate(event, replica.tableMap) : event;
  if (ordinary) yield ordinary;
}

/** zongji skips a checksum without checking it. */
function toPacket(event: Buffer, checksumSize: number): Packet {
  const buffer = Buffer.concat([Buffer.of(OK_MARKER), event, Buffer.alloc(checksumSize)]);
  buffer.writeUInt32LE(buffer.length - 1, 1 + HEADER.lengthAt);
  return { buffer, offset: 0, end: buffer.length, isEOF: () => false, isError: () => false };
}
