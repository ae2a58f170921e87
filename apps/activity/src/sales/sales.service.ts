import {
  fromCents,
  Rejection,
  type NewSale,
  type SaleUpdate,
  type Saved,
  type SkuId,
} from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Database, type Sql } from '@huojia/platform/mysql';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { isUndefined, Mutex, omitBy } from 'es-toolkit';
import { AllotmentReconciler } from '../allotments/allotment-reconciler';
import { GateKeeper } from '../gate/gate-keeper';
import { SaleReads } from './sale-reads';
import { noSuchSale, readSale, type StoredSale } from './stored-sale';

const DEFAULT_PAY_MINUTES = 15;
const PUBLISH_MS = 600;

@Injectable()
export class SalesService {
  private readonly creating = new Map<SkuId, Mutex>();

  constructor(
    private readonly database: Database,
    private readonly product: ProductClient,
    private readonly reads: SaleReads,
    private readonly keeper: GateKeeper,
    private readonly allotments: AllotmentReconciler,
  ) {}

  async create(sale: NewSale): Promise<Saved | Rejection> {
    const refusal = checkTimes(sale);
    if (refusal) return refusal;
    const insert = async (sql: Sql): Promise<number | Rejection> => {
      // The allotment needs the sale's id. The SKU's name and price come with its response.
      const inserted = await sql.insertRows('sale', [{ ...toColumns(sale), sku_name: '', usual_price: 0 }]);
      const saleId = inserted?.insertId ?? 0;
      return (await this.reserve(sql, saleId, sale, 0)) ?? saleId;
    };
    const id = await this.inTurn(sale.skuId, () => this.database.transaction(insert));
    return id instanceof Rejection ? id : this.publish(id);
  }

  async update(id: number, change: SaleUpdate): Promise<Saved | Rejection> {
    const refusal = await this.database.transaction(async (sql) => {
      const stored = await readSale(sql, id, 'FOR UPDATE');
      if (!stored) return noSuchSale(id);
      if (stored.isStopped) return new Rejection('id: the sale has been stopped');
      if (stored.startTime <= new Date() || stored.remaining !== stored.stock)
        return new Rejection('id: the sale has started, so it can only be stopped');
      const sale = { ...asInput(stored), ...omitBy(change, isUndefined) };
      const badTimes = checkTimes(sale);
      if (badTimes) return badTimes;

      const columns = Object.entries(toColumns(sale));
      // A new epoch, so that nothing which the old gate accepted at the last moment is sold on the new terms.
      await sql.execute(
        `UPDATE sale SET ${'?? = ?, '.repeat(columns.length)}is_reconciled = 0, epoch = epoch + 1, version = version + 1
         WHERE id = ?`,
        [...columns.flat(), id],
      );
      return this.reserve(sql, id, sale, sale.skuId === stored.skuId ? stored.stock : 0);
    });
    return refusal ?? this.publish(id);
  }

  /** Attempts that were accepted before it still become orders. */
  async stop(id: number): Promise<Saved | Rejection> {
    const { affectedRows } = await this.database.execute(
      'UPDATE sale SET is_stopped = 1, end_time = LEAST(end_time, ?), version = version + 1 WHERE id = ?',
      [new Date(), id],
    );
    return affectedRows > 0 ? this.publish(id) : noSuchSale(id);
  }

  /**
   * A creation keeps its connection while product waits for the SKU's row. Retries for a locked SKU would otherwise
   * leave none for orders. Edits already queue for their sale's row.
   */
  private async inTurn<T>(skuId: SkuId, work: () => Promise<T>): Promise<T> {
    const queue = this.creating.get(skuId) ?? new Mutex();
    this.creating.set(skuId, queue);
    await queue.acquire();
    try {
      return await work();
    } finally {
      queue.release();
      if (!queue.isLocked) this.creating.delete(skuId);
    }
  }

  /** With Redis or product down the change still holds, and the keeper and the reconciler carry it over later. */
  private async publish(id: number): Promise<Saved> {
    await this.reads.forget();
    await withDeadline(PUBLISH_MS, async () => {
      await this.keeper.ensure(id);
      await this.allotments.reconcile(id);
    }).catch(ignoreOutage);
    return { id };
  }

  /** Call it while holding the sale's row. If the transaction then fails, the reconciler gives the units back. */
  private async reserve(
    sql: Sql,
    saleId: number,
    { skuId, stock }: NewSale,
    setAside: number,
  ): Promise<Rejection | undefined> {
    const reserved = await this.product.reserveAllotment({ saleId, skuId, units: stock, setAside });
    switch (reserved.outcome) {
      case 'no-such-sku':
        return new Rejection(`skuId: there is no SKU ${skuId}`);
      case 'off-sale':
        return new Rejection(`skuId: SKU ${skuId} is not on sale`);
      case 'short':
        return new Rejection(
          `stock: must be at most ${reserved.available}, which is all that SKU ${skuId} has in stock for this sale`,
        );
      case 'reserved': {
        const { skuName, image, price } = reserved.sku;
        await sql.execute(
          'UPDATE sale SET sku_name = ?, image = ?, usual_price = ?, is_withdrawn = 0 WHERE id = ?',
          [skuName, image, fromCents(price), saleId],
        );
        return undefined;
      }
    }
  }
}

function checkTimes({ startTime, endTime }: NewSale): Rejection | undefined {
  if (endTime <= startTime) return new Rejection('endTime: must be after startTime');
  return endTime <= Date.now() ? new Rejection('endTime: has passed') : undefined;
}

function toColumns(sale: NewSale): Record<string, unknown> {
  return {
    sku_id: sale.skuId,
    price: fromCents(sale.price),
    stock: sale.stock,
    remaining: sale.stock,
    start_time: new Date(sale.startTime),
    end_time: new Date(sale.endTime),
    captcha: sale.captcha ?? true,
    pay_seconds: 60 * (sale.payMinutes ?? DEFAULT_PAY_MINUTES),
  };
}

function asInput({ skuId, price, stock, startTime, endTime, captcha, paySeconds }: StoredSale): NewSale {
  return {
    skuId,
    price,
    stock,
    startTime: startTime.getTime(),
    endTime: endTime.getTime(),
    captcha: captcha === 1,
    payMinutes: paySeconds / 60,
  };
}
