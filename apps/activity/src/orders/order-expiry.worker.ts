import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { OrdersRepository } from './orders.repository';
import { OrdersService } from './orders.service';

const POLL_MS = 500;
const BATCH_SIZE = 1000;

/** Cancels the orders that were not paid by their deadline. */
@Injectable()
export class OrderExpiryWorker {
  constructor(
    private readonly repository: OrdersRepository,
    private readonly orders: OrdersService,
    workers: WorkerRegistry,
  ) {
    workers.register('Expiring unpaid orders', POLL_MS, () => this.expireBatch());
  }

  private async expireBatch(): Promise<boolean> {
    const overdue = await this.repository.listOverdue(BATCH_SIZE);
    for (const [saleId, orders] of Object.entries(groupBy(overdue, (order) => order.saleId))) {
      const orderIds = orders.map(({ orderId }) => orderId);
      await this.orders.cancelPlaced(Number(saleId), orderIds, 'expired');
    }
    return overdue.length === BATCH_SIZE;
  }
}
