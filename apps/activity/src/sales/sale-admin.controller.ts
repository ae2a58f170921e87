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
import { Endpoint, ValidBody, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { OrderReads } from '../orders/order-reads';
import { SaleReads } from './sale-reads';
import { SalesService } from './sales.service';
import { noSuchSale } from './stored-sale';

const SalePaging = z.object({
  before: lenient.optional(lenient.id).describe("The last sale's id, for the next page"),
});
const OrderPaging = z.object({
  before: lenient.optional(lenient.text(80)).describe("The last order's id, for the next page"),
});

@Controller('admin/activity/sales')
export class SaleAdminController {
  constructor(
    private readonly sales: SalesService,
    private readonly reads: SaleReads,
    private readonly orders: OrderReads,
  ) {}

  @Post()
  @ForStaff('editor', 'sales')
  @Endpoint("Creates a flash sale, and takes its units from the SKU's stock", { data: Saved })
  async create(@ValidBody(NewSale) sale: NewSale): Promise<Result<Saved>> {
    return toResult(await this.sales.create(sale));
  }

  @Get()
  @ForStaff('viewer', ['sales', 'payments'])
  @Endpoint('200 sales, newest first', { data: Sale.array() })
  async list(@ValidQuery(SalePaging) { before }: z.infer<typeof SalePaging>): Promise<Result<Sale[]>> {
    return toResult(await this.reads.newest(before));
  }

  @Get(':id')
  @ForStaff('viewer', ['sales', 'payments'])
  @Endpoint('A sale with its live orders, as MySQL has them now', { data: SaleWithOrderCounts })
  async read(@ValidParam('id', lenient.id) id: number): Promise<Result<SaleWithOrderCounts>> {
    return toResult((await this.reads.watched(id)) ?? noSuchSale(id));
  }

  @Get(':id/orders')
  @ForStaff('viewer', ['sales', 'payments'])
  @Endpoint("100 of a sale's orders, newest first", { data: StaffOrder.array() })
  async ordersOf(
    @ValidParam('id', lenient.id) id: number,
    @ValidQuery(OrderPaging) { before }: z.infer<typeof OrderPaging>,
  ): Promise<Result<StaffOrder[]>> {
    return toResult(await this.orders.ofSale(id, before));
  }

  @Put(':id')
  @ForStaff('editor', 'sales')
  @Endpoint('Changes a sale that has not started. An absent field stays', { data: Saved })
  async update(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(SaleUpdate) change: SaleUpdate,
  ): Promise<Result<Saved>> {
    return toResult(await this.sales.update(id, change));
  }

  @Post(':id/stop')
  @ForStaff('editor', 'sales')
  @Endpoint('Ends a sale now. Its orders stay, and its unsold units go back to the stock', { data: Saved })
  async stop(@ValidParam('id', lenient.id) id: number): Promise<Result<Saved>> {
    return toResult(await this.sales.stop(id));
  }
}
