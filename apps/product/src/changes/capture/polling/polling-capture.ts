import type { Lane } from '@huojia/contracts';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../../../settings';
import { ChangeSet, WATCHED_TABLES } from '../../change-set';
import { ChangePublisher } from '../../publishing/change-publisher';
import { CaptureStateRepository, isBinlogPosition, type Checkpoint } from '../capture-state.repository';
import { DeletionScan } from './deletion-scan';
import { POLLED_ROWS_PER_PAGE, PollingRepository, toTimestamp, type TimeCursor } from './polling.repository';

const POLL_MS = 500;

/**
 * Captures changes by polling `update_time`, for servers whose binlog cannot be read. Each interval is read twice: at
 * once, for speed, and again after the overlap, for the rows whose transactions had not committed the first time.
 */
@Injectable()
export class PollingCapture {
  constructor(
    private readonly repository: PollingRepository,
    private readonly state: CaptureStateRepository,
    private readonly deletions: DeletionScan,
    private readonly publisher: ChangePublisher,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Runs until `stopping` is aborted. Times are microseconds on the database's clock. */
  async run({ position, capturedUpTo }: Checkpoint, stopping: AbortSignal): Promise<void> {
    let readTwiceUpTo = capturedUpTo ?? (await this.state.now());
    let readOnceUpTo = readTwiceUpTo;
    // Polling saves the deletion scan's summary as its position. A position that binlog capture saved is dropped.
    let scanSummary = isBinlogPosition(position) ? null : position;
    const heartbeat = (): Promise<void> =>
      this.state.writeHeartbeat({ position: scanSummary, capturedUpTo: readTwiceUpTo });
    if (capturedUpTo === null) await this.publisher.publish(ChangeSet.ofEverything());

    while (!stopping.aborted) {
      const now = await this.state.now();
      const overlapStart = Math.max(readTwiceUpTo, now - this.settings.POLL_OVERLAP_SECONDS * 1e6);
      // After a pause that was longer than the overlap, the older changes are left to the second read alone.
      await this.publishUpdated(Math.max(readOnceUpTo, overlapStart), now, heartbeat);
      readOnceUpTo = now;
      await this.publishUpdated(readTwiceUpTo, overlapStart, heartbeat, 'bulk');
      readTwiceUpTo = overlapStart;
      scanSummary = await this.deletions.scanNextPage(scanSummary);
      await heartbeat();
      await sleep(POLL_MS, undefined, { signal: stopping }).catch(() => undefined);
    }
  }

  private async publishUpdated(
    after: number,
    upTo: number,
    heartbeat: () => Promise<void>,
    lane?: Lane,
  ): Promise<void> {
    if (upTo <= after) return;
    for (const [table, columns] of Object.entries(WATCHED_TABLES)) {
      let cursor: TimeCursor | undefined = { time: toTimestamp(after), id: Number.MAX_SAFE_INTEGER };
      while (cursor) {
        const rows = await this.repository.findUpdated(
          table,
          Object.keys(columns),
          cursor,
          toTimestamp(upTo),
        );
        this.deletions.trackPolledRows(table, rows);
        const changes = new ChangeSet();
        for (const row of rows) changes.addRow(table, row);
        await this.publisher.publish(changes, lane);
        cursor = rows[POLLED_ROWS_PER_PAGE - 1];
        if (cursor) await heartbeat();
      }
    }
  }
}
