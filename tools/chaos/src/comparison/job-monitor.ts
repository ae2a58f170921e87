import type { Job, SyncStatus } from '@huojia/contracts';
import { waitFor, type ScratchShop, type ShopApi } from '@huojia/testkit/scratch-shop';

/**
 * Watches the list service's jobs and dead-letter queues. A run proves nothing if the shop repaired itself or
 * dead-lettered a message.
 */
export class JobMonitor {
  private constructor(
    private readonly shop: ScratchShop,
    private readonly api: ShopApi,
    /** Jobs up to this id are ignored, because a shop's first start builds and audits the index. */
    private readonly lastJobBefore: number,
  ) {}

  static async begin(shop: ScratchShop, api: ShopApi): Promise<JobMonitor> {
    const { jobs } = await api.requestData<SyncStatus>('/admin/list/sync');
    return new JobMonitor(shop, api, jobs[0]?.id ?? 0);
  }

  async startRebuild(): Promise<number> {
    return (await this.api.requestData<{ id: number }>('/admin/list/reindex', {})).id;
  }

  waitForJob(jobId: number): Promise<void> {
    return waitFor('the rebuild to end', this.shop.signal, async () => {
      const { code, data } = await this.api.request<Job>(`/admin/list/jobs/${jobId}`);
      return code === 200 && data.finishTime !== null;
    });
  }

  /** The API lists only the latest jobs. That is enough, because the run starts at most one job between two calls. */
  async findProblems(): Promise<string[]> {
    const { jobs, queues } = await this.api.requestData<SyncStatus>('/admin/list/sync');
    if (!queues) return ['The dead letters could not be counted'];
    const jobProblems = jobs
      .filter(({ id }) => id > this.lastJobBefore)
      .flatMap(({ id, kind, reason, state, error }) => {
        if (reason !== 'asked') return `The shop started a repair by itself: job ${id}, ${kind}, ${reason}`;
        return state === 'failed' ? `Job ${id}, ${kind}, failed: ${String(error)}` : [];
      });
    const dead = queues.filter((queue) => queue.dead > 0);
    return [...jobProblems, ...dead.map((queue) => `${queue.name} has dead letters`)];
  }
}
