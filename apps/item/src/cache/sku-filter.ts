import { BloomFilter } from '@huojia/cache-redis';
import { ProductClient } from '@huojia/clients';
import { LockBusy, Locks } from '@huojia/lock';
import type { SkuId } from '@huojia/model';
import { RedisConnection } from '@huojia/redis';
import { Repeater } from '@huojia/service';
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
  ) {
    super(redis, 'skus');
  }

  onApplicationBootstrap(): void {
    new Repeater('Building the filter of SKU ids', CHECK_MS, async () => {
      await this.ensureBuilt().catch((error: unknown) => {
        if (!(error instanceof LockBusy)) throw error;
      });
      return false;
    }).start();
  }

  private async ensureBuilt(): Promise<void> {
    if (await this.isBuilt()) return;
    await this.locks.reentrant('sku-filter', LEASE_MS).hold(async (lost) => {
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
