import { Rejection, type AuditOutcome, type Job, type Saved } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { WorkerRegistry, type PollingWorker } from '@huojia/platform/nest';
import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { RebuildConflictError } from '../../engine/state/index-state.repository';
import { JobFailedError } from './job-failed-error';
import { JobRepository, type JobProgress } from './job.repository';

const POLL_MS = 1000;
const RENEW_LEASE_MS = 500;
const EXAMPLES_LOGGED = 5;

export interface JobContext {
  /** Aborted when the service stops, or when another instance has taken the job over. */
  signal: AbortSignal;
  /** The handler updates this object, and the runner saves it with each renewal of the lease. */
  progress: JobProgress;
}

type JobHandler = (job: Job, context: JobContext) => Promise<AuditOutcome>;

/** Runs one job of each kind at a time across all instances. When an instance dies, another resumes its job. */
@Injectable()
export class JobRunner {
  private readonly instanceId = randomUUID();
  private readonly workersByKind = new Map<Job['kind'], PollingWorker>();

  constructor(
    private readonly jobs: JobRepository,
    private readonly workers: WorkerRegistry,
  ) {}

  /** Call it from a constructor. The name is the subject of the worker's log lines. */
  register(kind: Job['kind'], name: string, handler: JobHandler): void {
    const worker = this.workers.register(name, POLL_MS, (stopping) => this.runNext(kind, handler, stopping));
    this.workersByKind.set(kind, worker);
  }

  /** Queues a job that the service itself needs, and returns its id. */
  async enqueue(
    kind: Job['kind'],
    reason: Job['reason'],
    { repair = false }: { repair?: boolean } = {},
  ): Promise<number> {
    const id = await this.jobs.create(kind, reason, repair);
    this.workersByKind.get(kind)?.wake();
    return id;
  }

  /** Queues a job that staff ask for, unless one is already running or waiting. */
  async request(
    kind: Job['kind'],
    { repair = false }: { repair?: boolean } = {},
  ): Promise<Saved | Rejection> {
    const id = await this.jobs.request(kind, repair);
    if (id instanceof Rejection) return id;
    this.workersByKind.get(kind)?.wake();
    return { id };
  }

  private async runNext(kind: Job['kind'], handler: JobHandler, stopping: AbortSignal): Promise<boolean> {
    const job = await this.jobs.claim(kind, this.instanceId);
    if (!job || stopping.aborted) return false;
    const leaseLost = new AbortController();
    const signal = AbortSignal.any([stopping, leaseLost.signal]);
    const progress: JobProgress = { step: null, done: 0, total: 0 };
    const renewLease = async (waitingFor: Problem | null): Promise<void> => {
      // A renewal that fails does not mean that the lease is lost, so the job goes on.
      const isHeld = await this.jobs
        .renewLease(job.id, this.instanceId, progress, waitingFor)
        .catch(() => true);
      if (!isHeld) leaseLost.abort();
    };
    const renewals = setInterval(() => void renewLease(null), RENEW_LEASE_MS);
    try {
      const outcome = await handler(job, { signal, progress });
      await this.jobs.finish(job.id, this.instanceId, { outcome });
      logOutcome(job, outcome);
    } catch (error) {
      if (signal.aborted || error instanceof RebuildConflictError) return false;
      if (error instanceof DependencyUnavailableError) {
        await renewLease(problem('indexJob.waiting', { dependency: error.dependency }));
        // Another instance may be able to go on, such as one of a newer release.
        await this.jobs.releaseLease(job.id, this.instanceId).catch(() => undefined);
        throw error;
      }
      log.error({ kind, err: error }, 'A job failed');
      await this.jobs.finish(job.id, this.instanceId, { failure: toFailure(error) });
    } finally {
      clearInterval(renewals);
    }
    return true;
  }
}

function toFailure(error: unknown): Problem {
  if (error instanceof JobFailedError) return error.problem;
  return problem('indexJob.unexpected', { detail: error instanceof Error ? error.message : String(error) });
}

function logOutcome({ kind, reason }: Job, outcome: AuditOutcome): void {
  const examples = outcome.examples.slice(0, EXAMPLES_LOGGED);
  const unindexableExamples = outcome.unindexableExamples.slice(0, EXAMPLES_LOGGED);
  log.info({ kind, reason, ...outcome, examples, unindexableExamples }, 'A job is done');
}
