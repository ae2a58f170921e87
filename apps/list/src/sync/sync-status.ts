import { DRIFT_KINDS, type SyncStatus } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { QueueAdmin } from '@huojia/platform/messaging';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { Gauge } from 'prom-client';
import { JobsRepository } from './jobs.repository';

const JOBS_SHOWN = 20;

function ignoreOutage(error: unknown): null {
  if (error instanceof DependencyUnavailableError) return null;
  throw error;
}

/** Lag, backlog, dead letters and jobs, for staff and for Prometheus. */
@Injectable()
export class SyncStatusService {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly queues: QueueAdmin,
    private readonly jobs: JobsRepository,
  ) {
    new Gauge({
      name: 'huojia_queue_messages',
      help: 'Messages that wait in a queue, or lie in its dead letters',
      labelNames: ['queue', 'state'],
      async collect(): Promise<void> {
        this.reset();
        for (const { name, waiting, dead } of (await queues.depths().catch(ignoreOutage)) ?? []) {
          this.set({ queue: name, state: 'waiting' }, waiting);
          this.set({ queue: name, state: 'dead' }, dead);
        }
      },
    });
    new Gauge({
      name: 'huojia_last_audit',
      help: 'What the last audit found and repaired, and when it ended, in seconds since 1970',
      labelNames: ['figure'],
      async collect(): Promise<void> {
        const { outcome, finishTime } = (await jobs.lastAudit().catch(ignoreOutage)) ?? {};
        if (!outcome || !finishTime) return;
        for (const figure of ['checked', 'repaired', 'unindexable', ...DRIFT_KINDS] as const)
          this.set({ figure }, outcome[figure]);
        this.set({ figure: 'ended' }, Date.parse(finishTime) / 1000);
      },
    });
  }

  async read(): Promise<SyncStatus> {
    const [capture, queues, jobs] = await Promise.all([
      this.catalogue.captureState().catch(ignoreOutage),
      this.queues.depths().catch(ignoreOutage),
      this.jobs.latest(JOBS_SHOWN),
    ]);
    return { capture, queues, jobs };
  }
}
