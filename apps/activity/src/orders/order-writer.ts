import { fromCents, type ReservationBatch } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Controller } from '@nestjs/common';
import { Counter } from 'prom-client';
import { SkuWatcher } from '../sales/sku-watcher';
import { readSale } from '../sales/stored-sale';
import { judgeIntents, type Intent } from './judge-intents';
import { OrderOutbox, recordEvents, recordReturns } from './order-outbox';

const conflicts = new Counter({
  name: 'huojia_order_conflicts_total',
  help: 'Batches of orders judged again, since their sale had changed',
});

/** MySQL's last word: a batch is stored only if its sale is still at the version by which it was judged. */
@Controller()
export class OrderWriter {
  constructor(
    private readonly database: Database,
    private readonly outbox: OrderOutbox,
    private readonly skus: SkuWatcher,
  ) {}

  @Consume(QUEUES.reservations)
  async onIntents(message: ReservationBatch): Promise<void> {
    const sale = await readSale(this.database, message.saleId);
    if (!sale || message.intents.length === 0) return;
    // The gate learns of a withdrawal up to a second late. Asking once for each batch closes that gap.
    const isWithdrawn = await this.skus.isWithdrawn(sale);
    // Each conflict is another's progress, so this ends.
    while (!(await this.database.transaction((sql) => tryToStore(sql, message, isWithdrawn))))
      conflicts.inc();
    this.outbox.wake();
  }
}

async function tryToStore(
  sql: Sql,
  { saleId, intents }: ReservationBatch,
  isWithdrawn: boolean,
): Promise<boolean> {
  const sale = await readSale(sql, saleId);
  if (!sale) return true;
  const known = await sql.rowsIn<{ id: string }>(
    'SELECT order_id AS id FROM sale_order WHERE order_id IN (?)',
    intents.map(({ orderId }) => orderId),
  );
  const live = await sql.rows<{ id: Buffer }>(
    'SELECT shopper_id AS id FROM sale_order FORCE INDEX (one_per_shopper) WHERE sale_id = ? AND is_live = 1 AND shopper_id IN (?)',
    [saleId, intents.map(({ shopperId }) => shopperId)],
  );
  const { placed, failed } = judgeIntents({ ...sale, isWithdrawn: isWithdrawn ? 1 : 0 }, intents, {
    orderIds: known.map(({ id }) => id),
    liveShopperIds: live.map(({ id }) => id.toString()),
  });
  if (placed.length + failed.length === 0) return true;

  const { affectedRows } = await sql.execute(
    'UPDATE sale SET remaining = remaining - ?, version = version + 1 WHERE id = ? AND version = ?',
    [placed.length, saleId, sale.version],
  );
  if (affectedRows === 0) return false;

  const payBy = new Date(Date.now() + sale.paySeconds * 1000);
  const rowOf =
    (state: string) =>
    ({ orderId, shopperId }: Intent): Record<string, unknown> => ({
      order_id: orderId,
      sale_id: saleId,
      shopper_id: shopperId,
      price: fromCents(sale.price),
      state,
      pay_by: payBy,
    });
  await sql.insertRows('sale_order', [...placed.map(rowOf('placed')), ...failed.map(rowOf('failed'))]);
  await recordEvents(sql, sale, { type: 'order.placed', payBy: payBy.toISOString() }, placed);
  await recordReturns(sql, sale, failed);
  return true;
}
