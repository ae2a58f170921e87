import { lenient, OwnOrder, OwnOrdersQuery, SaleOrder, toResult, type Result } from '@huojia/contracts';
import { ForShoppers, ForStaff, signedInShopper } from '@huojia/platform/auth';
import { Endpoint, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get, Header, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { OrderReads } from './order-reads';
import { OrdersService } from './orders.service';

const OrderId = lenient.text(100);

@Controller()
export class OrdersController {
  constructor(
    private readonly orders: OrdersService,
    private readonly reads: OrderReads,
  ) {}

  @Get('api/activity/auth/orders')
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint("100 of one's own orders, newest first", { data: OwnOrder.array() })
  async list(
    @ValidQuery(OwnOrdersQuery) query: OwnOrdersQuery,
    @Req() request: FastifyRequest,
  ): Promise<Result<OwnOrder[]>> {
    return toResult(await this.reads.allOfShopper(signedInShopper(request).id, query));
  }

  @Get('api/activity/auth/orders/:id')
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint("How far one's own order has got. Only `placed` and `paid` are promises", { data: SaleOrder })
  async read(
    @ValidParam('id', OrderId) id: string,
    @Req() request: FastifyRequest,
  ): Promise<Result<SaleOrder>> {
    return toResult(await this.reads.ofShopper(id, signedInShopper(request).id));
  }

  @Post('api/activity/auth/orders/:id/cancel')
  @ForShoppers()
  @Endpoint("Cancels one's own unpaid order, and puts its unit back on sale. Safe to repeat", {
    data: SaleOrder,
  })
  async cancel(
    @ValidParam('id', OrderId) id: string,
    @Req() request: FastifyRequest,
  ): Promise<Result<SaleOrder>> {
    return toResult(await this.orders.cancel(id, signedInShopper(request).id));
  }

  @Post('admin/activity/orders/:id/paid')
  @ForStaff('admin', 'payments')
  @Endpoint('Confirms a payment. Safe to repeat. 218 means that it came too late, and must be refunded', {
    data: SaleOrder,
  })
  async paid(@ValidParam('id', OrderId) id: string): Promise<Result<SaleOrder>> {
    return toResult(await this.orders.markPaid(id));
  }
}
