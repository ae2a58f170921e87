import { unlessDown } from '@huojia/cache';
import { ProductClient } from '@huojia/clients';
import { fromCents, Refusal, type NewSale, type Saved, type SaleUpdate } from '@huojia/model';
import { Database } from '@huojia/mysql';
import { withTimeLimit } from '@huojia/service';
import { Injectable } from '@nestjs/common';
import { isUndefined, omitBy } from 'es-toolkit';
import { GateKeeper } from '../gate/gate-keeper';
import { SaleReads } from './sale-reads';
import { noSuchSale, readSale, type StoredSale } from './stored-sale';

const DEFAULT_PAY_MINUTES = 15;
const GATE_MS = 600;
const HAS_STARTED = new Refusal('id: the sale has started, so it can only be stopped');

@Injectable()
export class SalesService {
  constructor(
    private readonly database: Database,
    private readonly product: ProductClient,
    private readonly reads: SaleReads,
    private readonly keeper: GateKeeper,
  ) {}

  async create(sale: NewSale): Promise<Saved | Refusal> {
    const columns = await this.toColumns(sale);
    if (columns instanceof Refusal) return columns;
    return this.publish((await this.database.insert('sale', [columns]))?.insertId ?? 0);
  }

  async update(id: number, change: SaleUpdate): Promise<Saved | Refusal> {
    const stored = await readSale(this.database, id);
    if (!stored) return noSuchSale(id);
    if (stored.isStopped) return new Refusal('id: the sale has been stopped');
    if (stored.startTime <= new Date()) return HAS_STARTED;
    const columns = await this.toColumns({ ...asInput(stored), ...omitBy(change, isUndefined) });
    if (columns instanceof Refusal) return columns;

    // A new epoch, so that nothing which the old gate accepted at the last moment is sold on the new terms.
    const { affectedRows } = await this.database.execute(
      `UPDATE sale SET ${'?? = ?, '.repeat(Object.keys(columns).length)}epoch = epoch + 1, version = version + 1
       WHERE id = ? AND start_time > ? AND remaining = stock AND NOT is_stopped`,
      [...Object.entries(columns).flat(), id, new Date()],
    );
    return affectedRows > 0 ? this.publish(id) : HAS_STARTED;
  }

  /** Attempts that were accepted before it still become orders. */
  async stop(id: number): Promise<Saved | Refusal> {
    const { affectedRows } = await this.database.execute(
      'UPDATE sale SET is_stopped = 1, end_time = LEAST(end_time, ?), version = version + 1 WHERE id = ?',
      [new Date(), id],
    );
    return affectedRows > 0 ? this.publish(id) : noSuchSale(id);
  }

  /** With Redis down the change still holds, and the keeper carries it to the gate later. */
  private async publish(id: number): Promise<Saved> {
    await this.reads.forget();
    await withTimeLimit(GATE_MS, () => this.keeper.ensure(id)).catch(unlessDown);
    return { id };
  }

  private async toColumns(sale: NewSale): Promise<Record<string, unknown> | Refusal> {
    if (sale.endTime <= sale.startTime) return new Refusal('endTime: must be after startTime');
    if (sale.endTime <= Date.now()) return new Refusal('endTime: has passed');
    const sku = await this.product.sku(sale.skuId);
    if (!sku) return new Refusal(`skuId: there is no SKU ${sale.skuId}`);
    if (!sku.isSale) return new Refusal(`skuId: SKU ${sale.skuId} is not on sale`);
    return {
      sku_id: sku.id,
      sku_name: sku.skuName,
      image: sku.skuDefaultImg,
      usual_price: sku.price,
      price: fromCents(sale.price),
      stock: sale.stock,
      remaining: sale.stock,
      start_time: new Date(sale.startTime),
      end_time: new Date(sale.endTime),
      captcha: sale.captcha ?? true,
      pay_seconds: 60 * (sale.payMinutes ?? DEFAULT_PAY_MINUTES),
    };
  }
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
