import { lenient, Listing, OnSaleSummary, SkuUpdateTime, type SkuId } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get } from '@nestjs/common';
import { ListingsRepository } from './listings.repository';
import { OnSaleRepository } from './on-sale.repository';

/** No shopper waits for these reads, and one may have to pass over many SKUs that are off sale. */
const SCAN_TIMEOUT_MS = 20_000;

const cursor = lenient.integer(0, Number.MAX_SAFE_INTEGER);

@Controller('api/product/inner')
export class ListingsController {
  constructor(
    private readonly onSale: OnSaleRepository,
    private readonly listings: ListingsRepository,
  ) {}

  @Get('getOnSaleSummary')
  @ForServices()
  @Endpoint('How many SKUs are on sale, their ranges of ids, and their categories', { bare: OnSaleSummary })
  summarise(): Promise<OnSaleSummary> {
    return withDeadline(SCAN_TIMEOUT_MS, () => this.onSale.summarise());
  }

  @Get('getUpdateTimesAfter/:skuId')
  @ForServices()
  @Endpoint('When the next SKUs on sale last changed, by id. Empty at the end', {
    bare: SkuUpdateTime.array(),
  })
  findUpdateTimesAfter(@ValidParam('skuId', cursor) skuId: SkuId): Promise<SkuUpdateTime[]> {
    return withDeadline(SCAN_TIMEOUT_MS, () => this.onSale.findUpdateTimesAfter(skuId));
  }

  @Get('getListingsAfter/:skuId')
  @ForServices()
  @Endpoint('The next SKUs on sale, by id, for the product feed. Empty at the end', { bare: Listing.array() })
  findListingsAfter(@ValidParam('skuId', cursor) skuId: SkuId): Promise<Listing[]> {
    return withDeadline(SCAN_TIMEOUT_MS, () => this.listings.findAfter(skuId));
  }
}
