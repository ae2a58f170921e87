import { Rejection, toResult, type ItemPage, type SkuId, type Visitor } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ProductClient } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { PageCache } from '../page-cache/page-cache';
import { ViewBuffer } from '../views/view-buffer';
import { loadPage } from './load-page';

/** Returns item pages and counts their views. A page is the whole response as JSON, so a view never parses it. */
@Injectable()
export class PageService {
  constructor(
    private readonly cache: PageCache,
    private readonly product: ProductClient,
    private readonly views: ViewBuffer,
  ) {}

  async view(skuId: SkuId, visitor: Visitor): Promise<string | Rejection> {
    const json = await this.findJson(skuId);
    if (json === undefined) return new Rejection(problem('itemPage.notOnSale', { skuId }, 'skuId'));
    this.views.add(skuId, visitor);
    return json;
  }

  /** The id needs no validation, since only a valid id in its canonical form can be a key of the cache. */
  viewIfInMemory(skuId: string, visitor: Visitor): string | undefined {
    const json = this.cache.peek(skuId);
    if (json !== undefined) this.views.add(Number(skuId), visitor);
    return json;
  }

  /** Counts no view. Returns undefined for a SKU that is unknown or off sale. */
  async find(skuId: SkuId): Promise<ItemPage | undefined> {
    const json = await this.findJson(skuId);
    return json === undefined ? undefined : (JSON.parse(json) as { data: ItemPage }).data;
  }

  private findJson(skuId: SkuId): Promise<string | undefined> {
    return this.cache.getOrLoad(String(skuId), async () => {
      const page = await loadPage(this.product, skuId);
      return page && JSON.stringify(toResult(page));
    });
  }
}
