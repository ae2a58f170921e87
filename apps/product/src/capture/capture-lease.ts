import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';

const LEASE_SECONDS = 4;

export const NOW_IN_MICROSECONDS = 'CAST(UNIX_TIMESTAMP(NOW(6)) * 1000000 AS SIGNED)';

export interface Progress {
  /** JSON, in the terms of the method that wrote it. */
  position: string | null;
  capturedUpTo: number | null;
}

export const isLogPosition = (position: string | null): boolean => position?.includes('"file"') ?? false;

/** One copy of product captures at a time. Two at once would only repeat events, so the lease guards just the position. */
@Injectable()
export class CaptureLease {
  private readonly me = randomUUID();

  constructor(private readonly database: Database) {}

  /** Gives where the last leader stopped, or nothing while another copy leads. */
  async take(): Promise<Progress | undefined> {
    const { affectedRows } = await this.database.execute(
      `UPDATE capture_state SET leader = ?, beat = ${NOW_IN_MICROSECONDS}
       WHERE leader IS NULL OR leader = ? OR beat < ${NOW_IN_MICROSECONDS} - ?`,
      [this.me, this.me, LEASE_SECONDS * 1e6],
    );
    if (affectedRows === 0) return undefined;
    return this.database.first('SELECT position, captured_up_to AS capturedUpTo FROM capture_state');
  }

  /** Saves the progress and renews the lease, in one commit. Throws if another copy has taken over. */
  async beat({ position, capturedUpTo }: Progress): Promise<void> {
    const { affectedRows } = await this.database.execute(
      `UPDATE capture_state SET beat = ${NOW_IN_MICROSECONDS}, position = ?, captured_up_to = ? WHERE leader = ?`,
      [position, capturedUpTo, this.me],
    );
    if (affectedRows === 0) throw new Error('Another copy of product has taken over the capture');
  }

  /** Writes nothing while the beats keep coming. */
  async renew(): Promise<void> {
    await this.database.execute(
      `UPDATE capture_state SET beat = ${NOW_IN_MICROSECONDS} WHERE leader = ? AND beat < ${NOW_IN_MICROSECONDS} - ?`,
      [this.me, (LEASE_SECONDS / 3) * 1e6],
    );
  }

  async release(): Promise<void> {
    await this.database.execute('UPDATE capture_state SET leader = NULL WHERE leader = ?', [this.me]);
  }
}
