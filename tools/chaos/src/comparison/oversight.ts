import type { Job, SyncStatus } from '@huojia/contracts';
import { waitFor, type ScratchShop, type ShopApi } from '@huojia/testkit/scratch-shop';

/** A run proves nothing if the shop repaired itself on the way, or set a message aside. */
export class Oversight {
  private constructor(
    private readonly shop: ScratchShop,
    private readonly api: ShopApi,
    /** A shop's first start builds the index and audits it. */
    private readonly lastJobBefore: number,
  ) {}

  static async begin(shop: ScratchShop, api: ShopApi): Promise<Oversight> {
    const { jobs } = await api.requestData<SyncStatus>('/admin/list/sync');
    return new Oversight(shop, api, jobs[0]?.id ?? 0);
  }

  async startRebuild(): Promise<number> {
    return (await this.api.requestData<{ id: number }>('/admin/list/reindex', {})).id;
  }

  untilEnded(jobId: number): Promise<void> {
    return waitFor('the rebuild to end', this.shop.signal, async () => {
      const { code, data } = await this.api.request<Job>(`/admin/list/jobs/${jobId}`);
      return code === 200 && data.finishTime !== null;
    });
  }

  /** Only the latest jobs are listed, but we start at most one between two calls, so no other can slip past. */
  async problems(): Promise<string[]> {
    const { jobs, queues } = await this.api.requestData<SyncStatus>('/admin/list/sync');
    if (!queues) return ['The dead letters could not be counted'];
    const ofJobs = jobs
      .filter(({ id }) => id > this.lastJobBefore)
      .flatMap(({ id, kind, reason, state, error }) => {
        if (reason !== 'asked') return `The shop started a repair by itself: job ${id}, ${kind}, ${reason}`;
        return state === 'failed' ? `Job ${id}, ${kind}, failed: ${String(error)}` : [];
      });
    const dead = queues.filter((queue) => queue.dead > 0);
    return [...ofJobs, ...dead.map((queue) => `${queue.name} has dead letters`)];
  }
}
