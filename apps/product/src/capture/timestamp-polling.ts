import type { Database } from '@huojia/platform/mysql';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Announcer } from './announcer';
import { isLogPosition, NOW_IN_MICROSECONDS, type CaptureLease, type Progress } from './capture-lease';
import { DeletionScan } from './deletion-scan';
import { Dirty, WATCHED_TABLES } from './dirty';

const POLL_MS = 500;
const PAGE = 500;

/** As MySQL reads it in our sessions, which are in UTC. */
function toTimestamp(microseconds: number): string {
  const second = new Date(Math.floor(microseconds / 1e6) * 1000).toISOString().slice(0, 19).replace('T', ' ');
  return `${second}.${String(microseconds % 1e6).padStart(6, '0')}`;
}

/**
 * Reads each stretch of `update_time` twice: at once, for speed, and again after the overlap, for the rows whose
 * transactions had not committed the first time.
 */
export class TimestampPolling {
  private readonly deletions: DeletionScan;

  constructor(
    private readonly database: Database,
    private readonly lease: CaptureLease,
    private readonly announcer: Announcer,
    private readonly overlapSeconds: number,
  ) {
    this.deletions = new DeletionScan(database, announcer);
  }

  async run({ position: saved, capturedUpTo }: Progress, stopping: AbortSignal): Promise<void> {
    let settled = capturedUpTo ?? (await this.now());
    let seen = settled;
    // It holds the summary of the deletion scan. One that binlog capture saved is dropped.
    let position = isLogPosition(saved) ? null : saved;
    const beat = (): Promise<void> => this.lease.beat({ position, capturedUpTo: settled });
    if (capturedUpTo === null) await this.announcer.announce(Dirty.ofEverything());

    while (!stopping.aborted) {
      const now = await this.now();
      // After a pause longer than the overlap, the second reading alone covers the start.
      const settling = Math.max(settled, now - this.overlapSeconds * 1e6);
      await this.announceBetween(Math.max(seen, settling), now, 'first', beat);
      seen = now;
      await this.announceBetween(settled, settling, 'second', beat);
      settled = settling;
      position = await this.deletions.step(position);
      await beat();
      await sleep(POLL_MS, undefined, { signal: stopping }).catch(() => undefined);
    }
  }

  private async now(): Promise<number> {
    return ((await this.database.first(`SELECT ${NOW_IN_MICROSECONDS} AS now`)) as { now: number }).now;
  }

  private async announceBetween(
    after: number,
    upTo: number,
    reading: 'first' | 'second',
    beat: () => Promise<void>,
  ): Promise<void> {
    if (upTo <= after) return;
    for (const [table, columns] of Object.entries(WATCHED_TABLES)) {
      // Many rows may share one time, so the key is the time and then the id.
      let last = { time: toTimestamp(after), id: Number.MAX_SAFE_INTEGER };
      for (;;) {
        const rows = await this.database.rows<typeof last>(
          `SELECT ??, id, CAST(update_time AS CHAR) AS time FROM ??
           WHERE update_time >= ? AND (update_time > ? OR id > ?) AND update_time <= ?
           ORDER BY update_time, ??.id LIMIT ?`,
          [Object.keys(columns), table, last.time, last.time, last.id, toTimestamp(upTo), table, PAGE],
        );
        this.deletions.notePolled(table, rows);
        const dirty = new Dirty();
        for (const row of rows) dirty.addRow(table, row);
        await this.announcer.announce(dirty, reading === 'second' ? 'bulk' : undefined);
        const next = rows[PAGE - 1];
        if (!next) break;
        last = next;
        await beat();
      }
    }
  }
}
