import { AuditOutcome, type Job } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';

const LEASE_SECONDS = 5;
const DAYS_KEPT = 30;
/** A rebuild that failed is not started again by itself for this long. */
const RETRY_SECONDS = 60;

export type Progress = Pick<Job, 'step' | 'done' | 'total'>;

type JobRow = Omit<Job, 'repair' | 'outcome' | 'createTime' | 'finishTime'> & {
  repair: number;
  outcome: string | null;
  createTime: Date;
  finishTime: Date | null;
};

@Injectable()
export class JobsRepository {
  constructor(private readonly database: Database) {}

  /** Joins a like job that has not begun. One that has begun may already be past what the caller has in mind. */
  add(kind: Job['kind'], reason: Job['reason'], repair: boolean): Promise<number> {
    return this.database.transaction(async (sql) => {
      await sql.rows('SELECT id FROM index_state FOR UPDATE');
      await sql.execute('DELETE FROM job WHERE kind = ? AND finish_time < NOW() - INTERVAL ? DAY', [
        kind,
        DAYS_KEPT,
      ]);
      const waiting = await sql.first<{ id: number }>(
        "SELECT id FROM job WHERE kind = ? AND finish_time IS NULL AND state = 'waiting' AND repair = ? FOR UPDATE",
        [kind, repair],
      );
      return (
        waiting?.id ??
        (await sql.execute('INSERT INTO job (kind, reason, repair) VALUES (?)', [[kind, reason, repair]]))
          .insertId
      );
    });
  }

  /** The oldest unfinished job of a kind, unless a living copy is running it. */
  async claim(kind: Job['kind'], runner: string): Promise<Job | undefined> {
    const [job] = await this.read('WHERE kind = ? AND finish_time IS NULL ORDER BY id LIMIT 1', [kind]);
    if (!job) return undefined;
    const { affectedRows } = await this.database.execute(
      `UPDATE job SET state = 'running', runner = ?, lease_until = NOW(3) + INTERVAL ? SECOND
       WHERE id = ? AND finish_time IS NULL AND (runner IS NULL OR runner = ? OR lease_until < NOW(3))`,
      [runner, LEASE_SECONDS, job.id, runner],
    );
    return affectedRows > 0 ? job : undefined;
  }

  /** False when another copy has taken the job over. */
  async report(
    id: number,
    runner: string,
    { step, done, total }: Progress,
    error: string | null,
  ): Promise<boolean> {
    const { affectedRows } = await this.database.execute(
      `UPDATE job SET step = ?, done = ?, total = ?, error = ?, lease_until = NOW(3) + INTERVAL ? SECOND
       WHERE id = ? AND runner = ? AND finish_time IS NULL`,
      [step, done, total, error, LEASE_SECONDS, id, runner],
    );
    return affectedRows > 0;
  }

  async release(id: number, runner: string): Promise<void> {
    await this.database.execute('UPDATE job SET runner = NULL WHERE id = ? AND runner = ?', [id, runner]);
  }

  async finish(
    id: number,
    runner: string,
    result: { outcome: AuditOutcome } | { error: string },
  ): Promise<void> {
    const ending =
      'outcome' in result ? ['done', JSON.stringify(result.outcome), null] : ['failed', null, result.error];
    await this.database.execute(
      `UPDATE job SET state = ?, outcome = ?, error = ?, step = NULL, finish_time = NOW(3) WHERE id = ? AND runner = ?`,
      [...ending, id, runner],
    );
  }

  async byId(id: number): Promise<Job | undefined> {
    return (await this.read('WHERE id = ?', [id]))[0];
  }

  latest(limit: number): Promise<Job[]> {
    return this.read('ORDER BY id DESC LIMIT ?', [limit]);
  }

  async lastAudit(): Promise<Job | undefined> {
    return (
      await this.read("WHERE kind = 'audit' AND state = 'done' ORDER BY finish_time DESC LIMIT 1", [])
    )[0];
  }

  /** The rebuild that is under way or waiting, or else one that has just failed. */
  async currentRebuild(): Promise<Job | undefined> {
    const [job] = await this.read(
      `WHERE kind = 'reindex' AND (finish_time IS NULL OR finish_time > NOW() - INTERVAL ? SECOND)
       ORDER BY finish_time IS NOT NULL, IF(finish_time IS NULL, id, -id) LIMIT 1`,
      [RETRY_SECONDS],
    );
    return job?.state === 'done' ? undefined : job;
  }

  /** A rebuild ends with a comparison, so it counts as a repairing audit. */
  async isAuditDue(minutes: number): Promise<boolean> {
    const recent = await this.database.first(
      `SELECT 1 FROM job WHERE (kind = 'reindex' OR repair = 1)
         AND (finish_time IS NULL OR finish_time > NOW() - INTERVAL ? MINUTE) ORDER BY id DESC LIMIT 1`,
      [minutes],
    );
    return recent === undefined;
  }

  private async read(which: string, values: unknown[]): Promise<Job[]> {
    const rows = await this.database.rows<JobRow>(
      `SELECT id, kind, repair, reason, state, step, done, total, outcome, error, create_time AS createTime,
         finish_time AS finishTime
       FROM job ${which}`,
      values,
    );
    return rows.map((row) => ({
      ...row,
      repair: row.repair === 1,
      outcome: row.outcome === null ? null : AuditOutcome.parse(JSON.parse(row.outcome)),
      createTime: row.createTime.toISOString(),
      finishTime: row.finishTime?.toISOString() ?? null,
    }));
  }
}
