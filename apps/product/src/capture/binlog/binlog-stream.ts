import { mysqlSecurityOf } from '@huojia/platform/runtime';
import ZongJi from '@vlasky/zongji';
import { randomInt } from 'node:crypto';
import type { Socket } from 'node:net';
import { MAX_EDIT_IDS } from '../announcer';
import { Dirty, WATCHED_TABLES } from '../dirty';
import { TransactionReader } from './transaction-reader';
import { translateEvents } from './translate-events';

/** The server is told to wait while this many ids are not yet announced. */
const MAX_UNANNOUNCED_IDS = 20_000;

const LOG_IS_GONE = 1236;

/** Reading on from this position can never work. */
export class PositionLost extends Error {}

export interface LogPosition {
  file: string;
  offset: number;
}

/** Whole transactions, up to `position`. */
export interface Batch {
  edits: Dirty;
  bulk: Dirty;
  position?: LogPosition;
  beat?: number;
}

const emptyBatch = (): Batch => ({ edits: new Dirty(), bulk: new Dirty() });

/** Follows the log as a replica does, with the back-pressure that zongji lacks. */
export class BinlogStream {
  private readonly replica: ZongJi;
  private batch = emptyBatch();
  private failure?: Error;
  private wake?: () => void;
  private heard = { bytes: 0, at: performance.now() };

  constructor(url: string, databaseName: string, from: LogPosition) {
    const reader = new TransactionReader(databaseName);
    this.replica = new ZongJi({ uri: url, ...mysqlSecurityOf(url), dateStrings: true });
    this.replica.on('error', (error) => {
      // What the server or the network reports has a code. An event that cannot be decoded has none.
      const { code, errno } = error as NodeJS.ErrnoException;
      const hopeless = errno === LOG_IS_GONE || code === undefined;
      this.failure ??= hopeless ? new PositionLost(error.message) : error;
      this.wake?.();
    });
    this.replica.on('binlog', (event) => {
      const committed = reader.read(event);
      if (!committed) return;
      const { batch } = this;
      batch[committed.dirty.size > MAX_EDIT_IDS ? 'bulk' : 'edits'].addAll(committed.dirty);
      batch.position = { file: this.replica.options.filename ?? from.file, offset: event.nextPosition };
      batch.beat = committed.beat ?? batch.beat;
      if (batch.edits.size + batch.bulk.size > MAX_UNANNOUNCED_IDS) this.replica.connection?.pause();
      if (!committed.dirty.isEmpty || committed.beat) this.wake?.();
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

  /** By the socket, since a long transaction of another database gives no event. */
  get silentMs(): number {
    const bytes = (this.replica.connection as { stream?: Socket } | null)?.stream?.bytesRead ?? 0;
    if (bytes !== this.heard.bytes) this.heard = { bytes, at: performance.now() };
    return performance.now() - this.heard.at;
  }

  /** What has been read, after waiting a while for anything. Throws once the stream has broken. */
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
