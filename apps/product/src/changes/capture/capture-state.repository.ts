import type { CaptureState } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { mustExist } from '../../database/row';
import { CaptureStateEntity } from './capture-state.entity';

const LEASE_SECONDS = 4;
const NOW_IN_MICROSECONDS = 'CAST(UNIX_TIMESTAMP(NOW(6)) * 1000000 AS SIGNED)';

/** Where capture resumes, in this instance or another. */
export type Checkpoint = Pick<CaptureStateEntity, 'position' | 'capturedUpTo'>;

/** Binlog capture saves a position with a `file` field. Polling saves a summary of checksums, which has none. */
export const isBinlogPosition = (position: string | null): boolean => position?.includes('"file"') ?? false;

/**
 * Stores the lease that lets one instance capture changes at a time, and that instance's checkpoint. The lease exists
 * only to protect the checkpoint: two instances capturing at once would merely publish duplicate events.
 */
@Injectable()
export class CaptureStateRepository {
  private readonly instanceId = randomUUID();

  constructor(private readonly database: Database) {}

  /** Returns the last leader's checkpoint, or undefined while another instance holds the lease. */
  async acquireLease(): Promise<Checkpoint | undefined> {
    const { affectedRows } = await this.database.execute(
      `UPDATE capture_state SET leader = ?, beat = ${NOW_IN_MICROSECONDS}
       WHERE leader IS NULL OR leader = ? OR beat < ${NOW_IN_MICROSECONDS} - ?`,
      [this.instanceId, this.instanceId, LEASE_SECONDS * 1e6],
    );
    if (affectedRows === 0) return undefined;
    const [state] = await this.database.repository(CaptureStateEntity).find();
    return state;
  }

  /** Saves the checkpoint and renews the lease, in one commit. Throws if another instance has taken over. */
  async writeHeartbeat({ position, capturedUpTo }: Checkpoint): Promise<void> {
    const { affectedRows } = await this.database.execute(
      `UPDATE capture_state SET beat = ${NOW_IN_MICROSECONDS}, position = ?, captured_up_to = ? WHERE leader = ?`,
      [position, capturedUpTo, this.instanceId],
    );
    if (affectedRows === 0) throw new Error('Another instance of product has taken over the capture');
  }

  /** Writes nothing while heartbeats keep the lease fresh. */
  async renewLease(): Promise<void> {
    await this.database.execute(
      `UPDATE capture_state SET beat = ${NOW_IN_MICROSECONDS} WHERE leader = ? AND beat < ${NOW_IN_MICROSECONDS} - ?`,
      [this.instanceId, (LEASE_SECONDS / 3) * 1e6],
    );
  }

  async releaseLease(): Promise<void> {
    await this.database.repository(CaptureStateEntity).update({ leader: this.instanceId }, { leader: null });
  }

  /** Returns the database's clock, in microseconds. */
  async now(): Promise<number> {
    return mustExist(await this.database.first<{ now: number }>(`SELECT ${NOW_IN_MICROSECONDS} AS now`)).now;
  }

  /** Reads the checkpoint and the backlog of events in one statement, so that both are of the same moment. */
  async readProgress(): Promise<Omit<CaptureState, 'method'> & Checkpoint> {
    return mustExist(
      await this.database.first<Omit<CaptureState, 'method'> & Checkpoint>(
        `SELECT ${NOW_IN_MICROSECONDS} AS now, (SELECT captured_up_to FROM capture_state) AS capturedUpTo,
           COUNT(*) AS waiting, CAST(UNIX_TIMESTAMP(MIN(create_time)) * 1000000 AS SIGNED) AS oldestWaiting,
           (SELECT COALESCE(MAX(after_id), 0) FROM sweep) +
             (SELECT COALESCE(MAX(after_sku_id), 0) FROM price_schedule WHERE due_time <= NOW(3)) AS sweptUpTo,
           (SELECT position FROM capture_state) AS position
         FROM (SELECT create_time FROM outbox UNION ALL SELECT create_time FROM sweep
           UNION ALL SELECT due_time FROM price_schedule WHERE due_time <= NOW(3)) AS unsent`,
      ),
    );
  }
}
