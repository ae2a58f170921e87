import { lenient, OwnOrder, OwnOrdersQuery, SaleOrder, toResult, type Result } from '@huojia/contracts';
import { CurrentShopper, ForShoppers, ForStaff, type Shopper } from '@huojia/platform/auth';
import { Endpoint, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get, Header, Post } from '@nestjs/common';
import { OrderQueryService } from './order-query.service';
import { OrdersService } from './orders.service';

const OrderId = lenient.text(100);

@Controller()
export class OrdersController {
  constructor(
    private readonly orders: OrdersService,
    private readonly queries: OrderQueryService,
  ) {}

  @Get('api/activity/auth/orders')
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint("Lists up to 100 of the shopper's orders, newest first", { data: OwnOrder.array() })
  async list(
    @ValidQuery(OwnOrdersQuery) query: OwnOrdersQuery,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<OwnOrder[]>> {
    return toResult(await this.queries.listForShopper(shopper.id, query));
  }

  @Get('api/activity/auth/orders/:id')
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint("Returns one of the shopper's orders. Only the states `placed` and `paid` guarantee a unit", {
    data: SaleOrder,
  })
  async get(
    @ValidParam('id', OrderId) id: string,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<SaleOrder>> {
    return toResult(await this.queries.getForShopper(id, shopper.id));
  }

  @Post('api/activity/auth/orders/:id/cancel')
  @ForShoppers()
  @Endpoint("Cancels the shopper's unpaid order, and puts its unit back on sale. Idempotent", {
    data: SaleOrder,
  })
  async cancel(
    @ValidParam('id', OrderId) id: string,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<SaleOrder>> {
    return toResult(await this.orders.cancelForShopper(id, shopper.id));
  }

  @Post('admin/activity/orders/:id/paid')
  @ForStaff('admin', 'payments')
  @Endpoint(
    'Confirms a payment. Idempotent. Code 218 means that the payment came too late, and must be refunded',
    {
      data: SaleOrder,
    },
  )
  async markPaid(@ValidParam('id', OrderId) id: string): Promise<Result<SaleOrder>> {
    return toResult(await this.orders.markPaid(id));
  }
}
