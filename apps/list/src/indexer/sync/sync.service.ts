import { DRIFT_KINDS, Rejection, type Job, type SyncStatus } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ProductClient } from '@huojia/platform/clients';
import { QueueAdmin } from '@huojia/platform/messaging';
import { MetricsService } from '@huojia/platform/nest';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import type { Gauge } from 'prom-client';
import { JobRepository } from '../jobs/job.repository';

const JOBS_LISTED = 20;

/** Reports capture lag, queue backlogs, dead letters and jobs, to staff and to Prometheus. */
@Injectable()
export class SyncService {
  private lastAudit?: Job;

  constructor(
    private readonly catalogue: ProductClient,
    private readonly queues: QueueAdmin,
    private readonly jobs: JobRepository,
    metrics: MetricsService,
  ) {
    metrics.registerGauge({
      name: 'huojia_queue_messages',
      help: 'Messages that are waiting in a queue, or are in its dead letter queue',
      labelNames: ['queue', 'state'],
      collect: (gauge) => this.collectQueueDepths(gauge),
    });
    metrics.registerGauge({
      name: 'huojia_last_audit',
      help: 'What the last audit found and repaired, and when it ended, in seconds since 1970',
      labelNames: ['figure'],
      keepsLastValues: true,
      collect: (gauge) => this.collectLastAudit(gauge),
    });
  }

  async getStatus(): Promise<SyncStatus> {
    const [capture = null, queues = null, jobs] = await Promise.all([
      this.catalogue.captureState().catch(ignoreOutage),
      this.queues.depths().catch(ignoreOutage),
      this.jobs.listLatest(JOBS_LISTED),
    ]);
    return { capture, queues, jobs };
  }

  async getJob(id: number): Promise<Job | Rejection> {
    return (await this.jobs.findById(id)) ?? new Rejection(problem('indexJob.notFound', { id }, 'id'));
  }

  private async collectQueueDepths(gauge: Gauge): Promise<void> {
    for (const { name, waiting, dead } of (await this.queues.depths().catch(ignoreOutage)) ?? []) {
      gauge.set({ queue: name, state: 'waiting' }, waiting);
      gauge.set({ queue: name, state: 'dead' }, dead);
    }
  }

  private async collectLastAudit(gauge: Gauge): Promise<void> {
    // The last figures are still reported while MySQL is down.
    this.lastAudit = (await this.jobs.findLastAudit().catch(ignoreOutage)) ?? this.lastAudit;
    const { outcome, finishTime } = this.lastAudit ?? {};
    if (!outcome || !finishTime) return;
    for (const figure of ['checked', 'repaired', 'unindexable', ...DRIFT_KINDS] as const)
      gauge.set({ figure }, outcome[figure]);
    gauge.set({ figure: 'ended' }, Date.parse(finishTime) / 1000);
  }
}
