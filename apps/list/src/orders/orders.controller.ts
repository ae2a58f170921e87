import { OrdersOutcome, ReportedOrders, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Post } from '@nestjs/common';
import { OrdersService } from './orders.service';

export const ORDERS_PATH = '/admin/list/orders';
/** It is under the gateway's 60 s, so that the client gets our own 503. */
const DEADLINE_MS = 50_000;

@Controller(ORDERS_PATH)
export class CheckoutOrdersController {
  constructor(private readonly orders: OrdersService) {}

  @Post()
  @ForStaff('editor', ['payments', 'catalogue', 'search'])
  @Endpoint(
    'Reports up to 1,000 orders, for sales counts, bought together and revenue. Each id counts once',
    {
      data: OrdersOutcome,
    },
  )
  async report(@ValidBody(ReportedOrders) { orders }: ReportedOrders): Promise<Result<OrdersOutcome>> {
    return toResult(await withDeadline(DEADLINE_MS, () => this.orders.report(orders)));
  }
}
