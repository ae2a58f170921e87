import {
  Rejection,
  type NewSale,
  type Sale,
  type SaleUpdate,
  type SaleWithOrderCounts,
  type Saved,
  type SkuId,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ProductClient } from '@huojia/platform/clients';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import { Database, type Sql } from '@huojia/platform/mysql';
import { ignoreOutage, KeyedMutex, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { AllotmentReconciler } from '../allotments/allotment-reconciler';
import { OrdersRepository } from '../orders/orders.repository';
import { ReservationReconciler } from '../reconciler/reservation-reconciler';
import { SaleCache } from '../sales/sale-cache';
import { noSuchSale, toSale } from '../sales/sale-response';
import { SalesRepository, type SaleTerms } from '../sales/sales.repository';
import { applyUpdate, toTerms, validateTimes } from './sale-terms';

const PROPAGATE_TIMEOUT_MS = 600;

/** Creates, edits, stops and reads sales for staff. Its reads bypass the cache. */
@Injectable()
export class SaleAdminService {
  /**
   * A creation holds a MySQL connection while the product service waits for the SKU's row. Without this queue, retries
   * for a locked SKU would leave no connection for orders. Edits need no such queue, since they already wait in turn
   * for their sale's row.
   */
  private readonly creationsBySku = new KeyedMutex<SkuId>();

  constructor(
    private readonly database: Database,
    private readonly sales: SalesRepository,
    private readonly orders: OrdersRepository,
    private readonly cache: SaleCache,
    private readonly idempotentRequests: IdempotentRequests,
    private readonly product: ProductClient,
    private readonly reservationReconciler: ReservationReconciler,
    private readonly allotmentReconciler: AllotmentReconciler,
  ) {}

  async list(before?: number): Promise<Sale[]> {
    return (await this.sales.listBefore(before)).map(toSale);
  }

  get(id: number): Promise<SaleWithOrderCounts | Rejection> {
    return this.database.snapshot(async (sql) => {
      const sale = await this.sales.findById(id, sql);
      return sale ? { ...toSale(sale), ...(await this.orders.countLive(id, sql)) } : noSuchSale(id);
    });
  }

  async create(sale: NewSale): Promise<Saved | Rejection> {
    const terms = toTerms(sale);
    const saved = await this.creationsBySku.runExclusive(terms.skuId, () =>
      this.database.transaction((sql) => this.idempotentRequests.once(sql, () => this.insert(terms, sql))),
    );
    if (!(saved instanceof Rejection)) await this.propagateChange(saved.id);
    return saved;
  }

  async update(id: number, update: SaleUpdate): Promise<Saved | Rejection> {
    const rejection = await this.database.transaction(async (sql) => {
      const stored = await this.sales.lockById(id, sql);
      if (!stored) return noSuchSale(id);
      const sku = { skuId: stored.skuId, skuName: stored.skuName };
      if (stored.isStopped) return new Rejection(problem('sale.alreadyStopped', sku, 'id'));
      if (stored.startTime <= new Date() || stored.remaining !== stored.stock)
        return new Rejection(problem('sale.alreadyStarted', sku, 'id'));
      const terms = applyUpdate(stored, update);
      const invalidTimes = validateTimes(terms);
      if (invalidTimes) return invalidTimes;
      await this.sales.updateTerms(id, terms, sql);
      return this.allotUnits(id, terms, terms.skuId === stored.skuId ? stored.stock : 0, sql);
    });
    if (rejection) return rejection;
    await this.propagateChange(id);
    return { id };
  }

  /** Units that were reserved before the stop still become orders. */
  async stop(id: number): Promise<Saved | Rejection> {
    if (!(await this.sales.stop(id))) return noSuchSale(id);
    await this.propagateChange(id);
    return { id };
  }

  private async insert(terms: SaleTerms, sql: Sql): Promise<Saved | Rejection> {
    const invalidTimes = validateTimes(terms);
    if (invalidTimes) return invalidTimes;
    // The sale is inserted first, because its allotment needs its id.
    const id = await this.sales.create(terms, sql);
    return (await this.allotUnits(id, terms, 0, sql)) ?? { id };
  }

  /**
   * Takes the sale's units from the SKU's stock, and copies the SKU's details. The transaction must hold the lock on
   * the sale's row. If the transaction is then rolled back, `AllotmentReconciler` returns the units.
   * @param setAside the units that the sale had before. They matter only for a sale that has no allotment yet.
   */
  private async allotUnits(
    saleId: number,
    { skuId, stock }: SaleTerms,
    setAside: number,
    sql: Sql,
  ): Promise<Rejection | undefined> {
    const allotment = await this.product.reserveAllotment({ saleId, skuId, units: stock, setAside });
    if (allotment.outcome === 'reserved') {
      const { skuName, image, price } = allotment.sku;
      await this.sales.updateSkuDetails(
        saleId,
        skuId,
        { skuName, image, usualPrice: price, isWithdrawn: false },
        sql,
      );
      return undefined;
    }
    const [offer] = allotment.outcome === 'no-such-sku' ? [] : await this.product.offers([skuId]);
    if (!offer) return new Rejection(problem('sale.skuNotFound', { skuId }, 'skuId'));
    const sku = { skuId, skuName: offer.skuName };
    return new Rejection(
      allotment.outcome === 'short'
        ? problem('sale.notEnoughStock', { ...sku, available: allotment.available }, 'stock')
        : problem('sale.skuOffSale', sku, 'skuId'),
    );
  }

  /** If Redis or the product service is down, the change stays committed, and the reconcilers apply it later. */
  private async propagateChange(id: number): Promise<void> {
    await this.cache.invalidate();
    await withDeadline(PROPAGATE_TIMEOUT_MS, async () => {
      await this.reservationReconciler.reconcileNow(id);
      await this.allotmentReconciler.reconcileNow(id);
    }).catch(ignoreOutage);
  }
}
