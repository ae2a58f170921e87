import { Rejection, toResult, type SkuId, type Visitor } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { PageCache } from '../cache/page-cache';
import { ViewCounter } from '../views/view-counter';
import { loadPage } from './load-page';

@Injectable()
export class ItemService {
  constructor(
    private readonly pages: PageCache,
    private readonly product: ProductClient,
    private readonly views: ViewCounter,
  ) {}

  /** A page that is in memory. Only a valid id, as it is usually written, can be. */
  viewAtOnce(skuId: string, visitor: Visitor): string | undefined {
    const answer = this.pages.peek(skuId);
    if (answer !== undefined) this.views.count(Number(skuId), visitor);
    return answer;
  }

  /** The whole answer as JSON, so that a cached page is never parsed. */
  async view(skuId: SkuId, visitor: Visitor): Promise<string> {
    const answer = await this.pages.getOrLoad(String(skuId), async () => {
      const page = await loadPage(this.product, skuId);
      return page && JSON.stringify(toResult(page));
    });
    if (answer === undefined)
      return JSON.stringify(toResult(new Rejection(`skuId: there is no SKU ${skuId} on sale`)));
    this.views.count(skuId, visitor);
    return answer;
  }
}
