import { OrderedSku, OrderedSkuKeys, OrderSalesBatch } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, LenientBody } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Post } from '@nestjs/common';
import { z } from 'zod';
import { LONG_REQUEST_MS } from '../../settings';
import { SaleCountsService } from './sale-counts.service';

export const ORDERS_PATH = '/api/product/inner/orders';

/** The routes that list calls for the orders that a checkout reports. */
@Controller(ORDERS_PATH)
export class SaleCountsController {
  constructor(private readonly saleCounts: SaleCountsService) {}

  @Post('findSkus')
  @ForServices()
  @Endpoint('The SKUs, on sale or not, that have one of these ids or codes', { bare: OrderedSku.array() })
  findSkus(@LenientBody(OrderedSkuKeys) keys: OrderedSkuKeys): Promise<OrderedSku[]> {
    return withDeadline(LONG_REQUEST_MS, () => this.saleCounts.findSkus(keys));
  }

  @Post('count')
  @ForServices()
  @Endpoint("Adds orders to their SKUs' saleCount, once for each order's id", { bare: z.null() })
  async count(@LenientBody(OrderSalesBatch) { orders }: OrderSalesBatch): Promise<null> {
    await withDeadline(LONG_REQUEST_MS, () => this.saleCounts.count(orders));
    return null;
  }
}
