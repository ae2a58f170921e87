import { lenient, Rejection, ShelfState, Sku, type SkuId } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, LenientBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { SkuReadsService } from './sku-reads.service';
import { SkusService } from './skus.service';

/** The routes that the other services call. */
@Controller('api/product/inner')
export class SkusController {
  constructor(
    private readonly skus: SkusService,
    private readonly reads: SkuReadsService,
  ) {}

  @Get('getSkuInfo/:skuId')
  @ForServices()
  @Endpoint('A SKU, on sale or not, at the price in force', { bare: Sku.nullable() })
  find(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Sku | null> {
    return this.reads.findForShoppers(skuId);
  }

  @Get('getSkuPrice/:skuId')
  @ForServices()
  @Endpoint("A SKU's price in force", { bare: z.number().nullable() })
  findPrice(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<number | null> {
    return this.reads.findPrice(skuId);
  }

  @Post('setShelfState/:skuId')
  @ForServices()
  @Endpoint(
    'Puts a SKU on or off the shelf. False when there is no such SKU, or it cannot go on sale at its price of 0',
    { bare: z.boolean() },
  )
  async setShelfState(
    @ValidParam('skuId', lenient.id) skuId: SkuId,
    @LenientBody(ShelfState) { onSale }: ShelfState,
  ): Promise<boolean> {
    return !((await this.skus.setShelfState(skuId, onSale)) instanceof Rejection);
  }
}
