import { fromCents } from '@huojia/contracts';
import {
  OrderQueueUpgrade,
  ORDERS_EXCHANGE,
  ORDERS_QUEUE,
  Publisher,
  QueueAdmin,
} from '@huojia/platform/messaging';
import { Database, type Sql } from '@huojia/platform/mysql';
import { MetricsService, WorkerRegistry } from '@huojia/platform/nest';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { AllotmentReconciler } from '../allotments/allotment-reconciler';
import { Gate } from '../gate/gate';
import { readSale, type StoredSale } from '../sales/stored-sale';
import { parseOrderId } from './order-ids';

const POLL_MS = 500;
const ROWS_PER_ROUND = { broker: 5, gate: 500 };

interface OrderOf {
  orderId: string;
  shopperId: string;
}

type Happening =
  | { type: 'order.placed'; payBy: string }
  | { type: 'order.paid' }
  | { type: 'order.cancelled'; reason: 'expired' | 'shopper' };

interface Events {
  shared: Happening & { saleId: number; skuId: number; price: number; time: string };
  orders: OrderOf[];
}

interface Returns {
  saleId: number;
  epoch: number;
  orders: OrderOf[];
}

function toPayload(recorded: Events | Returns): string {
  const orders = recorded.orders.map(({ orderId, shopperId }) => ({ orderId, shopperId }));
  return JSON.stringify({ ...recorded, orders });
}

/** One row for them all, and a message for each. */
export async function recordEvents(
  sql: Sql,
  sale: StoredSale,
  happening: Happening,
  orders: OrderOf[],
): Promise<void> {
  if (orders.length === 0) return;
  const time = new Date();
  const shared = {
    ...happening,
    saleId: sale.id,
    skuId: sale.skuId,
    price: fromCents(sale.price),
    time: time.toISOString(),
  };
  const payload = toPayload({ shared, orders });
  await sql.insertRows('outbox', [{ destination: 'broker', payload }]);
  // This copy stays, so that a backup of MySQL holds the events that wait unread in RabbitMQ.
  await sql.insertRows('order_event', [{ time, payload }]);
}

/** Units that the gate thinks are taken. Hold the sale's row. */
export async function recordReturns(sql: Sql, { id, epoch }: StoredSale, orders: OrderOf[]): Promise<void> {
  if (orders.length === 0) return;
  await sql.insertRows('outbox', [
    { destination: 'gate', payload: toPayload({ saleId: id, epoch, orders }) },
  ]);
}

/** Delivers what was recorded with a change of orders, at least once. Neither destination waits for the other. */
@Injectable()
export class OrderOutbox implements OnApplicationBootstrap {
  private readonly repeaters = [
    this.workers.register(
      'Publishing orders',
      POLL_MS,
      async () =>
        (await this.upgrade.mayPublish()) &&
        this.deliver('broker', (payloads) => this.publishAll(payloads as Events[])),
    ),
    this.workers.register('Returning units', POLL_MS, () => this.returnUnits()),
  ];

  constructor(
    private readonly database: Database,
    private readonly publisher: Publisher,
    private readonly gate: Gate,
    private readonly queues: QueueAdmin,
    private readonly upgrade: OrderQueueUpgrade,
    private readonly allotments: AllotmentReconciler,
    private readonly metrics: MetricsService,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.metrics.registerGauge({
      name: 'huojia_order_events_waiting',
      help: 'Order events that no consumer has read, by where they wait',
      labelNames: ['place'],
      collect: async (gauge): Promise<void> => {
        const counts = await this.countWaiting();
        for (const [place, count] of Object.entries(counts))
          if (count !== undefined) gauge.set({ place }, count);
      },
    });
  }

  wake(): void {
    for (const repeater of this.repeaters) repeater.wake();
  }

  returnUnits(): Promise<boolean> {
    const giveBack = async ({ saleId, epoch, orders }: Returns, sql: Sql): Promise<boolean> => {
      const buyers = orders.map(({ orderId, shopperId }) => ({
        shopperId,
        ticket: parseOrderId(orderId)?.ticket ?? '',
      }));
      return (
        (await this.gate.giveBack(saleId, epoch, buyers)) || (await readSale(sql, saleId))?.isSettled !== 0
      );
    };
    return this.deliver('gate', (payloads, sql) =>
      Promise.all(payloads.map((payload) => giveBack(payload as Returns, sql))),
    );
  }

  private async countWaiting(): Promise<Record<'outbox' | 'queue', number | undefined>> {
    const [outbox, queue] = await Promise.all([
      this.database
        .first<{ events: string | null }>(
          "SELECT SUM(JSON_LENGTH(payload, '$.orders')) AS events FROM outbox WHERE destination = 'broker'",
        )
        .catch(ignoreOutage),
      this.queues.countWaiting({ name: ORDERS_QUEUE }).catch(ignoreOutage),
    ]);
    return { outbox: outbox && Number(outbox.events), queue };
  }

  private async publishAll(batches: readonly Events[]): Promise<boolean[]> {
    const payments = batches.filter(({ shared }) => shared.type === 'order.paid');
    for (const saleId of uniq(payments.map(({ shared }) => shared.saleId)))
      await this.allotments.countPayments(saleId);
    return Promise.all(batches.map((events) => this.publish(events)));
  }

  private async publish({ shared, orders }: Events): Promise<true> {
    // Fails if the queue has been deleted, until the new connection declares it again. The publish alone would succeed
    // as long as the shop has bound another queue.
    await this.queues.countWaiting({ name: ORDERS_QUEUE });
    await this.publisher.publish(
      ORDERS_EXCHANGE,
      orders.map((order) => ({ routingKey: shared.type, payload: JSON.stringify({ ...shared, ...order }) })),
    );
    return true;
  }

  /** @param send false leaves that payload's row for the next round */
  private deliver(
    destination: 'broker' | 'gate',
    send: (payloads: unknown[], sql: Sql) => Promise<boolean[]>,
  ): Promise<boolean> {
    return this.database.transaction(async (sql) => {
      const rows = await sql.rows<{ id: number; payload: string }>(
        'SELECT id, payload FROM outbox WHERE destination = ? ORDER BY id LIMIT ? FOR UPDATE SKIP LOCKED',
        [destination, ROWS_PER_ROUND[destination]],
      );
      const sent = await send(
        rows.map(({ payload }): unknown => JSON.parse(payload)),
        sql,
      );
      const ids = rows.filter((_, index) => sent[index]).map(({ id }) => id);
      if (ids.length > 0) await sql.execute('DELETE FROM outbox WHERE id IN (?)', [ids]);
      return ids.length === ROWS_PER_ROUND[destination];
    });
  }
}
