import type { CategoryTree, CollectionSummary, OnSaleSummary } from '@huojia/contracts';
import { Cache } from '@huojia/platform/cache';
import { ListClient, ProductClient, type GoodsLink } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';

/** As many as the first page of results shows. */
const FIRST_GOODS = 20;
const MAX_CONCURRENT_LOADS = 4;
const MAX_BYTES = 16_000_000;

function memoryCache<Value>(name: string, origin: string, ttlMs: number): Cache<Value> {
  return new Cache<Value>({
    name,
    ttlMs,
    strategy: 'stale-while-revalidate',
    memory: { maxBytes: MAX_BYTES, sizeOf: (value) => 2 * JSON.stringify(value).length },
    origin: { name: origin, maxConcurrentLoads: MAX_CONCURRENT_LOADS },
  });
}

/**
 * Caches what search engines are told, apart from the SKUs. Categories and collections are loaded whole, so that a
 * client which makes up ids or slugs causes no further load. Their TTL is short, because a new one is a 404 until then.
 */
@Injectable()
export class Lookups {
  private readonly trees = memoryCache<CategoryTree>('seo-categories', 'product', 1000);
  private readonly collectionLists = memoryCache<CollectionSummary[]>('seo-collections', 'list', 1000);
  private readonly brandNames = memoryCache<string>('seo-brands', 'product', 30_000);
  private readonly goodsLists = memoryCache<GoodsLink[]>('seo-goods', 'list', 10_000);
  private readonly summaries = memoryCache<OnSaleSummary>('seo-summary', 'product', 15_000);

  constructor(
    private readonly product: ProductClient,
    private readonly list: ListClient,
  ) {}

  async categoryTree(): Promise<CategoryTree> {
    return (await this.trees.getOrLoad('all', () => this.product.categoryTree())) ?? [];
  }

  async runningCollections(): Promise<CollectionSummary[]> {
    return (await this.collectionLists.getOrLoad('all', () => this.list.runningCollections())) ?? [];
  }

  brandName(tmId: number): Promise<string | undefined> {
    return this.brandNames.getOrLoad(String(tmId), async () => (await this.product.brand(tmId))?.tmName);
  }

  /** The filters must name a category or a collection that exists, which bounds the number of keys. */
  firstGoods(filters: object): Promise<GoodsLink[] | undefined> {
    return this.goodsLists.getOrLoad(JSON.stringify(filters), () =>
      this.list.firstGoods(filters, FIRST_GOODS),
    );
  }

  async onSaleSummary(): Promise<OnSaleSummary> {
    const summary = await this.summaries.getOrLoad('all', () => this.product.onSaleSummary());
    return summary ?? { skuCount: 0, rangeStarts: [], categories: [] };
  }
}
