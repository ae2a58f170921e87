import { Cache } from '@huojia/platform/cache';
import { ProductClient } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { difference } from 'es-toolkit';

const TTL_MS = 10_000;

/**
 * Finds the categories that a menu should leave out. It lists the empty ones, and not the others, so that a category
 * which is newer than the cached list is shown at once.
 */
@Injectable()
export class EmptyCategoriesService {
  private readonly cache = new Cache<number[]>({
    name: 'empty-categories',
    ttlMs: TTL_MS,
    strategy: 'stale-while-revalidate',
    memory: { maxBytes: 8_000_000, sizeOf: (ids) => 8 * (ids.length + 1) },
    origin: { name: 'product', maxConcurrentLoads: 1 },
  });

  constructor(private readonly product: ProductClient) {}

  async listIds(): Promise<number[]> {
    return (await this.cache.getOrLoad('all', () => this.load())) ?? [];
  }

  private async load(): Promise<number[]> {
    // The tree is read first, so that a category which an import adds between the two reads does not count as empty.
    const tree = await this.product.categoryTree();
    const { category3Ids: withGoods } = await this.product.onSaleSummary();
    const leaves = tree.flatMap((top) => top.categoryChild).flatMap((middle) => middle.categoryChild);
    return difference(
      leaves.map(({ categoryId }) => categoryId),
      withGoods,
    );
  }
}
