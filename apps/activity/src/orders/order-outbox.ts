import { ORDERS_EXCHANGE, Publisher } from '@huojia/messaging';
import { fromCents } from '@huojia/model';
import { Database, type Sql } from '@huojia/mysql';
import { Repeater } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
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

async function record(sql: Sql, destination: 'broker' | 'gate', payload: Events | Returns): Promise<void> {
  if (payload.orders.length === 0) return;
  const orders = payload.orders.map(({ orderId, shopperId }) => ({ orderId, shopperId }));
  await sql.insert('outbox', [{ destination, payload: JSON.stringify({ ...payload, orders }) }]);
}

/** One row for them all, and a message for each. */
export function recordEvents(
  sql: Sql,
  sale: StoredSale,
  happening: Happening,
  orders: OrderOf[],
): Promise<void> {
  const shared = {
    ...happening,
    saleId: sale.id,
    skuId: sale.skuId,
    price: fromCents(sale.price),
    time: new Date().toISOString(),
  };
  return record(sql, 'broker', { shared, orders });
}

/** Units that the gate thinks are taken. Hold the sale's row. */
export function recordReturns(sql: Sql, { id, epoch }: StoredSale, orders: OrderOf[]): Promise<void> {
  return record(sql, 'gate', { saleId: id, epoch, orders });
}

/** Delivers what was recorded with a change of orders, at least once. Neither destination waits for the other. */
@Injectable()
export class OrderOutbox implements OnApplicationBootstrap {
  private readonly repeaters = [
    new Repeater('Publishing orders', POLL_MS, () =>
      this.deliver('broker', (payload) => this.publish(payload as Events)),
    ),
    new Repeater('Returning units', POLL_MS, () => this.returnUnits()),
  ];

  constructor(
    private readonly database: Database,
    private readonly publisher: Publisher,
    private readonly gate: Gate,
  ) {}

  onApplicationBootstrap(): void {
    for (const repeater of this.repeaters) repeater.start();
  }

  wake(): void {
    for (const repeater of this.repeaters) repeater.wake();
  }

  returnUnits(): Promise<boolean> {
    return this.deliver('gate', async (payload, sql) => {
      const { saleId, epoch, orders } = payload as Returns;
      const buyers = orders.map(({ orderId, shopperId }) => ({
        shopperId,
        ticket: parseOrderId(orderId)?.ticket ?? '',
      }));
      return (
        (await this.gate.giveBack(saleId, epoch, buyers)) || (await readSale(sql, saleId))?.isSettled !== 0
      );
    });
  }

  private async publish({ shared, orders }: Events): Promise<true> {
    await this.publisher.send(
      ORDERS_EXCHANGE,
      orders.map((order) => ({ routingKey: shared.type, payload: JSON.stringify({ ...shared, ...order }) })),
    );
    return true;
  }

  /** @param send false leaves the row for the next round */
  private deliver(
    destination: 'broker' | 'gate',
    send: (payload: unknown, sql: Sql) => Promise<boolean>,
  ): Promise<boolean> {
    return this.database.transaction(async (sql) => {
      const rows = await sql.rows<{ id: number; payload: string }>(
        'SELECT id, payload FROM outbox WHERE destination = ? ORDER BY id LIMIT ? FOR UPDATE SKIP LOCKED',
        [destination, ROWS_PER_ROUND[destination]],
      );
      const sent = await Promise.all(rows.map(({ payload }) => send(JSON.parse(payload), sql)));
      const ids = rows.filter((_, index) => sent[index]).map(({ id }) => id);
      if (ids.length > 0) await sql.execute('DELETE FROM outbox WHERE id IN (?)', [ids]);
      return ids.length === ROWS_PER_ROUND[destination];
    });
  }
}
