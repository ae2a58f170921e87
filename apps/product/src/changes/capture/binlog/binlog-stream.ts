import { mysqlSecurityOf } from '@huojia/platform/runtime';
import ZongJi from '@vlasky/zongji';
import { randomInt } from 'node:crypto';
import type { Socket } from 'node:net';
import { ChangeSet, MAX_EDIT_IDS, WATCHED_TABLES } from '../../change-set';
import { TransactionReader } from './transaction-reader';
import { translateEvents } from './translate-events';

/** The connection is paused while this many ids are waiting to be published. */
const MAX_UNPUBLISHED_IDS = 20_000;

/** The server's error for a position that has been purged or never existed. */
const BINLOG_READ_ERROR = 1236;

/** Reading from this position can never succeed, so a retry is pointless. */
export class PositionLostError extends Error {}

export interface BinlogPosition {
  file: string;
  offset: number;
}

/** The changes of whole transactions up to `position`. Small transactions go in `edits`, and large ones in `bulk`. */
export interface Batch {
  edits: ChangeSet;
  bulk: ChangeSet;
  position?: BinlogPosition;
  /** The time of the latest heartbeat of ours among them. */
  heartbeat?: number;
}

const emptyBatch = (): Batch => ({ edits: new ChangeSet(), bulk: new ChangeSet() });

/** Reads the binlog through zongji and collects its changes into batches, with the back-pressure that zongji lacks. */
export class BinlogStream {
  private readonly replica: ZongJi;
  private batch = emptyBatch();
  private failure?: Error;
  private wake?: () => void;
  private lastReceived = { bytes: 0, at: performance.now() };

  constructor(url: string, databaseName: string, from: BinlogPosition) {
    const reader = new TransactionReader(databaseName);
    this.replica = new ZongJi({ uri: url, ...mysqlSecurityOf(url), dateStrings: true });
    this.replica.on('error', (error) => {
      // Errors of the server and the network have a code. The error for an event that cannot be decoded has none.
      const { code, errno } = error as NodeJS.ErrnoException;
      const isPermanent = errno === BINLOG_READ_ERROR || code === undefined;
      this.failure ??= isPermanent ? new PositionLostError(error.message) : error;
      this.wake?.();
    });
    this.replica.on('binlog', (event) => {
      const committed = reader.read(event);
      if (!committed) return;
      const { batch } = this;
      batch[committed.changes.size > MAX_EDIT_IDS ? 'bulk' : 'edits'].merge(committed.changes);
      batch.position = { file: this.replica.options.filename ?? from.file, offset: event.nextPosition };
      batch.heartbeat = committed.heartbeat ?? batch.heartbeat;
      if (batch.edits.size + batch.bulk.size > MAX_UNPUBLISHED_IDS) this.replica.connection?.pause();
      if (!committed.changes.isEmpty || committed.heartbeat) this.wake?.();
    });
    translateEvents(this.replica);
    this.replica.start({
      // The server drops a replica when another connects with the same id.
      serverId: randomInt(2 ** 24, 2 ** 31),
      filename: from.file,
      position: from.offset,
      includeEvents: ['tablemap', 'writerows', 'updaterows', 'deleterows', 'query', 'xid', 'xaprepare'],
      includeSchema: { [databaseName]: [...Object.keys(WATCHED_TABLES), 'outbox', 'sweep', 'capture_state'] },
    });
  }

  /**
   * How long the socket has been silent. Bytes are counted instead of events, because a long transaction in another
   * database sends bytes but no event of ours.
   */
  get silentMs(): number {
    const bytes = (this.replica.connection as { stream?: Socket } | null)?.stream?.bytesRead ?? 0;
    if (bytes !== this.lastReceived.bytes) this.lastReceived = { bytes, at: performance.now() };
    return performance.now() - this.lastReceived.at;
  }

  /** Returns what has been read, after waiting up to `waitMs` if that is nothing. Throws once the stream has broken. */
  async next(waitMs: number): Promise<Batch> {
    if (!this.failure && this.batch.edits.isEmpty && this.batch.bulk.isEmpty) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, waitMs);
        this.wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    if (this.failure) throw this.failure;
    const { batch } = this;
    this.batch = emptyBatch();
    this.replica.connection?.resume();
    return batch;
  }

  close(): void {
    this.replica.stop();
  }
}
