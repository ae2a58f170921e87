import type { AuditOutcome, Job } from '@huojia/contracts';
import { WorkerRegistry, type PollingWorker } from '@huojia/platform/nest';
import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Overtaken } from '../indexing/index-state.repository';
import { Auditor, type Running } from './auditor';
import { JobsRepository } from './jobs.repository';
import { Rebuilder } from './rebuilder';

const POLL_MS = 1000;
const REPORT_MS = 500;

/** Runs audits and rebuilds, one of each at a time over all copies. A job whose copy dies is taken up by the next. */
@Injectable()
export class JobRunner {
  private readonly me = randomUUID();
  private readonly inHand = new Set<AbortController>();
  private stopped = false;
  private readonly repeaters: Record<Job['kind'], PollingWorker> = {
    audit: this.workers.register('Auditing', POLL_MS, () => this.runNext('audit')),
    reindex: this.workers.register('Rebuilding the index', POLL_MS, () => this.runNext('reindex')),
  };

  constructor(
    private readonly jobs: JobsRepository,
    private readonly auditor: Auditor,
    private readonly rebuilder: Rebuilder,
    private readonly workers: WorkerRegistry,
  ) {}

  onModuleDestroy(): void {
    this.stopped = true;
    for (const job of this.inHand) job.abort();
  }

  async request(kind: Job['kind'], reason: Job['reason'], repair = false): Promise<number> {
    const id = await this.jobs.add(kind, reason, repair);
    this.repeaters[kind].wake();
    return id;
  }

  private async runNext(kind: Job['kind']): Promise<boolean> {
    const job = await this.jobs.claim(kind, this.me);
    if (!job || this.stopped) return false;
    const letGo = new AbortController();
    const running: Running = { signal: letGo.signal, progress: { step: null, done: 0, total: 0 } };
    const renew = (error: string | null): Promise<void> =>
      this.jobs.report(job.id, this.me, running.progress, error).then(
        (stillOurs) => (stillOurs ? undefined : letGo.abort()),
        () => undefined,
      );
    const reporting = setInterval(() => void renew(null), REPORT_MS);
    this.inHand.add(letGo);
    try {
      const outcome = await this.perform(job, running);
      await this.jobs.finish(job.id, this.me, { outcome });
      log.info(
        {
          kind,
          reason: job.reason,
          ...outcome,
          examples: outcome.examples.slice(0, 5),
          unindexableExamples: outcome.unindexableExamples.slice(0, 5),
        },
        'A job is done',
      );
    } catch (error) {
      if (letGo.signal.aborted || error instanceof Overtaken) return false;
      if (error instanceof DependencyUnavailableError) {
        await renew(error.message);
        // Another instance may be able to go on, such as one of a newer release.
        await this.jobs.release(job.id, this.me).catch(() => undefined);
        throw error;
      }
      log.error({ kind, err: error }, 'A job failed');
      await this.jobs.finish(job.id, this.me, {
        error: error instanceof Error ? error.message : String(error),
      });
    } finally {
      clearInterval(reporting);
      this.inHand.delete(letGo);
    }
    return true;
  }

  private perform({ kind, repair }: Job, running: Running): Promise<AuditOutcome> {
    return kind === 'reindex' ? this.rebuilder.rebuild(running) : this.auditor.auditLive(repair, running);
  }
}
