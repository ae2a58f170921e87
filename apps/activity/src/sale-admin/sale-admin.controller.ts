import {
  lenient,
  NewSale,
  Sale,
  SaleUpdate,
  SaleWithOrderCounts,
  Saved,
  StaffOrder,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { OrderQueryService } from '../orders/order-query.service';
import { SaleAdminService } from './sale-admin.service';

const SalePaging = z.object({
  before: lenient.optional(lenient.id).describe("The last sale's id, for the next page"),
});
const OrderPaging = z.object({
  before: lenient.optional(lenient.text(80)).describe("The last order's id, for the next page"),
});

@Controller('admin/activity/sales')
export class SaleAdminController {
  constructor(
    private readonly sales: SaleAdminService,
    private readonly orders: OrderQueryService,
  ) {}

  @Post()
  @ForStaff('editor', 'sales')
  @TakesIdempotencyKey()
  @Endpoint("Creates a flash sale, and takes its units from the SKU's stock", { data: Saved })
  async create(@ValidBody(NewSale) sale: NewSale): Promise<Result<Saved>> {
    return toResult(await this.sales.create(sale));
  }

  @Get()
  @ForStaff('viewer', ['sales', 'payments'])
  @Endpoint('Lists up to 200 sales, newest first', { data: Sale.array() })
  async list(@ValidQuery(SalePaging) { before }: z.infer<typeof SalePaging>): Promise<Result<Sale[]>> {
    return toResult(await this.sales.list(before));
  }

  @Get(':id')
  @ForStaff('viewer', ['sales', 'payments'])
  @Endpoint('Returns a sale, with the current counts of its live and paid orders', {
    data: SaleWithOrderCounts,
  })
  async get(@ValidParam('id', lenient.id) id: number): Promise<Result<SaleWithOrderCounts>> {
    return toResult(await this.sales.get(id));
  }

  @Get(':id/orders')
  @ForStaff('viewer', ['sales', 'payments'])
  @Endpoint("Lists up to 100 of a sale's orders, newest first", { data: StaffOrder.array() })
  async listOrders(
    @ValidParam('id', lenient.id) id: number,
    @ValidQuery(OrderPaging) { before }: z.infer<typeof OrderPaging>,
  ): Promise<Result<StaffOrder[]>> {
    return toResult(await this.orders.listForStaff(id, before));
  }

  @Put(':id')
  @ForStaff('editor', 'sales')
  @Endpoint('Changes a sale that has not started. A field that is left out keeps its value', { data: Saved })
  async update(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(SaleUpdate) update: SaleUpdate,
  ): Promise<Result<Saved>> {
    return toResult(await this.sales.update(id, update));
  }

  @Post(':id/stop')
  @ForStaff('editor', 'sales')
  @Endpoint("Ends a sale now. Its orders stay, and its unsold units return to the SKU's stock", {
    data: Saved,
  })
  async stop(@ValidParam('id', lenient.id) id: number): Promise<Result<Saved>> {
    return toResult(await this.sales.stop(id));
  }
}
