import type { AuditOutcome, Job, Rejection } from '@huojia/contracts';
import { textOf, type Problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import { Database, type Sql } from '@huojia/platform/mysql';
import { currentLanguage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { IsNull, Or, Raw, type FindManyOptions, type FindOperator } from 'typeorm';
import { IndexStateRepository } from '../../engine/state/index-state.repository';
import { JobEntity } from './job.entity';
import { toJob } from './to-job';

const LEASE_SECONDS = 5;
const RETENTION_DAYS = 30;
/** A rebuild that failed is not started again automatically for this long. */
const RETRY_SECONDS = 60;

export type JobProgress = Pick<Job, 'step' | 'done' | 'total'>;

// All times come from the database's clock, so that instances agree on them.
const leaseEnd = (): string => `NOW(3) + INTERVAL ${LEASE_SECONDS} SECOND`;
const withinLast = (seconds: number): FindOperator<Date> =>
  Raw((column) => `${column} > NOW() - INTERVAL :seconds SECOND`, { seconds }) as FindOperator<Date>;

const toErrorColumns = (problem: Problem | null): Pick<JobEntity, 'error' | 'problem'> => ({
  error: problem && textOf(problem, 'en'),
  problem: problem && JSON.stringify(problem),
});

/** Jobs are read with their errors in the current request's language. */
@Injectable()
export class JobRepository {
  constructor(
    private readonly database: Database,
    private readonly state: IndexStateRepository,
    private readonly requests: IdempotentRequests,
  ) {}

  /**
   * Returns the id of a new job, or of an equal one that is still waiting. A running job is not reused, because it may
   * already have passed the SKUs that the caller needs checked.
   */
  create(kind: Job['kind'], reason: Job['reason'], repair: boolean): Promise<number> {
    return this.database.transaction((sql) =>
      this.findOrCreate(
        { kind, reason, repair },
        (other) => other.state === 'waiting' && other.repair === repair,
        sql,
      ),
    );
  }

  /**
   * Returns the id of the job that does what staff ask for. An unfinished one is reused, so that a double click runs one
   * job. A check does not reuse the service's own repair, since it is asked for to see what that leaves.
   */
  request(kind: Job['kind'], repair: boolean): Promise<number | Rejection> {
    return this.database.transaction((sql) =>
      this.requests.once(sql, () =>
        this.findOrCreate(
          { kind, reason: 'asked', repair },
          (other) => other.repair === repair || (other.repair && other.reason === 'asked'),
          sql,
        ),
      ),
    );
  }

  /** Takes the lease on the oldest unfinished job of a kind, unless another instance holds it. */
  async claim(kind: Job['kind'], runner: string): Promise<Job | undefined> {
    const job = await this.findFirst({ where: { kind, finishTime: IsNull() }, order: { id: 'ASC' } });
    if (!job) return undefined;
    const { affectedRows } = await this.database.execute(
      `UPDATE job SET state = 'running', runner = ?, lease_until = ${leaseEnd()}
       WHERE id = ? AND finish_time IS NULL AND (runner IS NULL OR runner = ? OR lease_until < NOW(3))`,
      [runner, job.id, runner],
    );
    return affectedRows > 0 ? job : undefined;
  }

  /** Saves the job's progress too. Returns false when another instance has taken the job over. */
  async renewLease(
    id: number,
    runner: string,
    progress: JobProgress,
    waitingFor: Problem | null,
  ): Promise<boolean> {
    const { affected } = await this.database
      .repository(JobEntity)
      .update(
        { id, runner, finishTime: IsNull() },
        { ...progress, ...toErrorColumns(waitingFor), leaseUntil: leaseEnd },
      );
    return affected !== 0;
  }

  async releaseLease(id: number, runner: string): Promise<void> {
    await this.database.repository(JobEntity).update({ id, runner }, { runner: null });
  }

  async finish(
    id: number,
    runner: string,
    result: { outcome: AuditOutcome } | { failure: Problem },
  ): Promise<void> {
    const ending: Pick<JobEntity, 'state' | 'outcome' | 'error' | 'problem'> =
      'outcome' in result
        ? { state: 'done', outcome: JSON.stringify(result.outcome), ...toErrorColumns(null) }
        : { state: 'failed', outcome: null, ...toErrorColumns(result.failure) };
    await this.database
      .repository(JobEntity)
      .update({ id, runner }, { ...ending, step: null, finishTime: () => 'NOW(3)' });
  }

  findById(id: number): Promise<Job | undefined> {
    return this.findFirst({ where: { id } });
  }

  listLatest(limit: number): Promise<Job[]> {
    return this.find({ order: { id: 'DESC' }, take: limit });
  }

  findLastAudit(): Promise<Job | undefined> {
    return this.findFirst({ where: { kind: 'audit', state: 'done' }, order: { finishTime: 'DESC' } });
  }

  /** Returns the rebuild that is running or waiting, or else the last one if it has just failed. */
  async findCurrentRebuild(): Promise<Job | undefined> {
    const recent = await this.find({
      where: { kind: 'reindex', finishTime: Or(IsNull(), withinLast(RETRY_SECONDS)) },
      order: { id: 'ASC' },
    });
    const job = recent.find(({ finishTime }) => finishTime === null) ?? recent.at(-1);
    return job?.state === 'done' ? undefined : job;
  }

  /** A rebuild ends with a comparison, so it counts as an audit with repair. */
  async isAuditDue(intervalMinutes: number): Promise<boolean> {
    const recent = await this.database.first(
      `SELECT 1 FROM job WHERE (kind = 'reindex' OR repair = 1)
         AND (finish_time IS NULL OR finish_time > NOW() - INTERVAL ? MINUTE) ORDER BY id DESC LIMIT 1`,
      [intervalMinutes],
    );
    return recent === undefined;
  }

  private async findOrCreate(
    job: Pick<Job, 'kind' | 'reason' | 'repair'>,
    canServe: (unfinished: Pick<Job, 'state' | 'reason' | 'repair'>) => boolean,
    sql: Sql,
  ): Promise<number> {
    await this.state.lock(sql);
    await sql.execute('DELETE FROM job WHERE kind = ? AND finish_time < NOW() - INTERVAL ? DAY', [
      job.kind,
      RETENTION_DAYS,
    ]);
    const unfinished = await sql.rows<Pick<Job, 'id' | 'state' | 'reason'> & { repair: number }>(
      'SELECT id, state, reason, repair FROM job WHERE kind = ? AND finish_time IS NULL ORDER BY id DESC FOR UPDATE',
      [job.kind],
    );
    const existing = unfinished.find((row) => canServe({ ...row, repair: Boolean(row.repair) }));
    return existing?.id ?? sql.insert(JobEntity, [job]);
  }

  private async findFirst(options: FindManyOptions<JobEntity>): Promise<Job | undefined> {
    const [job] = await this.find({ ...options, take: 1 });
    return job;
  }

  private async find(options: FindManyOptions<JobEntity>): Promise<Job[]> {
    const rows = await this.database.repository(JobEntity).find(options);
    return rows.map((row) => toJob(row, currentLanguage()));
  }
}
