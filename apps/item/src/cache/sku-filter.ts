import type { SkuId } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { LockBusyError, Locks } from '@huojia/platform/lock';
import { WorkerRegistry } from '@huojia/platform/nest';
import { BloomFilter, RedisConnection } from '@huojia/platform/redis';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';

const CHECK_MS = 2000;
const LEASE_MS = 10_000;

/** The ids of all SKUs. One copy builds it whenever Redis has lost it or it has grown old. */
@Injectable()
export class SkuFilter extends BloomFilter implements OnApplicationBootstrap {
  constructor(
    redis: RedisConnection,
    private readonly product: ProductClient,
    private readonly locks: Locks,
    private readonly workers: WorkerRegistry,
  ) {
    super(redis, 'skus');
  }

  onApplicationBootstrap(): void {
    this.workers.register('Building the filter of SKU ids', CHECK_MS, async () => {
      await this.ensureBuilt().catch((error: unknown) => {
        if (!(error instanceof LockBusyError)) throw error;
      });
      return false;
    });
  }

  private async ensureBuilt(): Promise<void> {
    if (await this.isBuilt()) return;
    await this.locks.reentrant('sku-filter', LEASE_MS).withLock(async (lost) => {
      if (!(await this.isBuilt())) await this.rebuild(this.allIds(lost));
    });
  }

  private async *allIds(lost: AbortSignal): AsyncGenerator<SkuId[]> {
    for (let after: SkuId | undefined = 0; after !== undefined;) {
      lost.throwIfAborted();
      const ids: SkuId[] = await this.product.skuIdsAfter(after);
      yield ids;
      after = ids.at(-1);
    }
  }
}
