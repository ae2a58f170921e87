import type { CollectionSummary, OnSaleSummary } from '@huojia/contracts';
import { Cache } from '@huojia/platform/cache';
import { ListClient, ProductClient, type FirstPage } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { canonicalCategoryPaths, type CategoryPaths } from '../formats/categories';

/** As the storefront searches. */
const PAGING = { groupBy: 'spu', pageSize: 20 };
const MAX_CONCURRENT_LOADS = 4;
const MAX_BYTES = 16_000_000;

function memoryCache<Value>(name: string, origin: string, ttlMs: number): Cache<Value> {
  return new Cache<Value>({
    name,
    ttlMs,
    strategy: 'stale-while-revalidate',
    memory: {
      maxBytes: MAX_BYTES,
      sizeOf: (value) => 2 * JSON.stringify(value instanceof Map ? [...value] : value).length,
    },
    origin: { name: origin, maxConcurrentLoads: MAX_CONCURRENT_LOADS },
  });
}

/**
 * Caches what search engines are told, apart from the SKUs. Categories and collections are loaded whole, so that a
 * client which makes up ids or slugs causes no further load. Their TTL is short, because a new one is a 404 until then.
 */
@Injectable()
export class Lookups {
  private readonly categories = memoryCache<CategoryPaths>('seo-categories', 'product', 1000);
  private readonly collectionLists = memoryCache<CollectionSummary[]>('seo-collections', 'list', 1000);
  private readonly brandNames = memoryCache<string>('seo-brands', 'product', 30_000);
  private readonly firstPages = memoryCache<FirstPage>('seo-goods', 'list', 10_000);
  private readonly summaries = memoryCache<OnSaleSummary>('seo-summary', 'product', 15_000);

  constructor(
    private readonly product: ProductClient,
    private readonly list: ListClient,
  ) {}

  async categoryPaths(): Promise<CategoryPaths> {
    const load = async (): Promise<CategoryPaths> =>
      canonicalCategoryPaths(await this.product.categoryTree());
    return (await this.categories.getOrLoad('all', load)) ?? new Map();
  }

  async runningCollections(): Promise<CollectionSummary[]> {
    return (await this.collectionLists.getOrLoad('all', () => this.list.runningCollections())) ?? [];
  }

  brandName(tmId: number): Promise<string | undefined> {
    return this.brandNames.getOrLoad(String(tmId), async () => (await this.product.brand(tmId))?.tmName);
  }

  /** The filters must name a category or a collection that exists, which bounds the number of keys. */
  firstPage(filters: object): Promise<FirstPage | undefined> {
    return this.firstPages.getOrLoad(JSON.stringify(filters), () =>
      this.list.firstPage({ ...filters, ...PAGING }),
    );
  }

  async onSaleSummary(): Promise<OnSaleSummary> {
    const summary = await this.summaries.getOrLoad('all', () => this.product.onSaleSummary());
    return summary ?? { skuCount: 0, rangeStarts: [], category3Ids: [] };
  }
}
