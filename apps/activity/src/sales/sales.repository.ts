import type { SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { In, LessThan, MoreThan, MoreThanOrEqual } from 'typeorm';
import { SaleEntity } from './sale.entity';

const MAX_LISTED = 200;

/** The columns that staff choose. */
export type SaleTerms = Pick<
  SaleEntity,
  'skuId' | 'price' | 'stock' | 'startTime' | 'endTime' | 'captcha' | 'paySeconds'
>;

/** The columns that are copied from the SKU. */
export type SkuDetails = Pick<SaleEntity, 'skuName' | 'image' | 'usualPrice' | 'isWithdrawn'>;

const nextVersion = (): string => 'version + 1';

@Injectable()
export class SalesRepository {
  constructor(private readonly database: Database) {}

  async findById(id: number, sql: Sql = this.database): Promise<SaleEntity | undefined> {
    return (await sql.repository(SaleEntity).findOneBy({ id })) ?? undefined;
  }

  async lockById(id: number, sql: Sql): Promise<SaleEntity | undefined> {
    const sales = sql.repository(SaleEntity);
    return (await sales.findOne({ where: { id }, lock: { mode: 'pessimistic_write' } })) ?? undefined;
  }

  /** Handwritten, because it runs each time a shopper polls an order. */
  findEpochAndSku(id: number): Promise<Pick<SaleEntity, 'epoch' | 'skuId'> | undefined> {
    return this.database.first('SELECT epoch, sku_id AS skuId FROM sale WHERE id = ?', [id]);
  }

  async findByIds(ids: readonly number[]): Promise<SaleEntity[]> {
    return this.database.repository(SaleEntity).findBy({ id: In(ids) });
  }

  /** Lists a page of sales, newest first. */
  async listBefore(id = Number.MAX_SAFE_INTEGER): Promise<SaleEntity[]> {
    return this.database
      .repository(SaleEntity)
      .find({ where: { id: LessThan(id) }, order: { id: 'DESC' }, take: MAX_LISTED });
  }

  /** Lists the sales that have not ended and whose SKU is on the shelf, earliest first. */
  async listOpen(): Promise<SaleEntity[]> {
    return this.database.repository(SaleEntity).find({
      where: { endTime: MoreThan(new Date()), isStopped: false, isWithdrawn: false },
      order: { startTime: 'ASC', id: 'ASC' },
      take: MAX_LISTED,
    });
  }

  async listNotClosed(): Promise<SaleEntity[]> {
    return this.database.repository(SaleEntity).findBy({ isSettled: false, isClosed: false });
  }

  async listNotReconciled(): Promise<SaleEntity[]> {
    return this.database.repository(SaleEntity).findBy({ isReconciled: false });
  }

  /** Lists the unsettled sales that start or end before `time`. A stopped sale may end before it starts. */
  async listUnsettledBefore(time: Date): Promise<SaleEntity[]> {
    return this.database.repository(SaleEntity).findBy([
      { isSettled: false, startTime: LessThan(time) },
      { isSettled: false, endTime: LessThan(time) },
    ]);
  }

  /** Lists the unsettled sales that `listUnsettledBefore` leaves out. */
  async listUnsettledFrom(time: Date): Promise<SaleEntity[]> {
    return this.database
      .repository(SaleEntity)
      .findBy({ isSettled: false, startTime: MoreThanOrEqual(time), endTime: MoreThanOrEqual(time) });
  }

  /** Returns the new sale's id. Its SKU's details are blank until `updateSkuDetails` is called. */
  create(terms: SaleTerms, sql: Sql): Promise<number> {
    return sql.insert(SaleEntity, [{ ...terms, remaining: terms.stock, skuName: '', usualPrice: 0 }]);
  }

  /** Raises the epoch, so that a unit which was reserved under the old terms is not sold under the new ones. */
  async updateTerms(id: number, terms: SaleTerms, sql: Sql): Promise<void> {
    await sql.repository(SaleEntity).update(
      { id },
      {
        ...terms,
        remaining: terms.stock,
        isReconciled: false,
        epoch: () => 'epoch + 1',
        version: nextVersion,
      },
    );
  }

  /** Does nothing if an edit has moved the sale to another SKU meanwhile. */
  async updateSkuDetails(
    id: number,
    skuId: SkuId,
    details: SkuDetails,
    sql: Sql = this.database,
  ): Promise<void> {
    await sql.repository(SaleEntity).update({ id, skuId }, details);
  }

  /** Returns false if there is no such sale. */
  async stop(id: number): Promise<boolean> {
    const { affectedRows } = await this.database.execute(
      'UPDATE sale SET is_stopped = 1, end_time = LEAST(end_time, ?), version = version + 1 WHERE id = ?',
      [new Date(), id],
    );
    return affectedRows > 0;
  }

  /** Returns false, and takes nothing, if the sale has changed since it was read. */
  async takeUnitsIfUnchanged({ id, version }: SaleEntity, units: number, sql: Sql): Promise<boolean> {
    const { affectedRows } = await sql.execute(
      'UPDATE sale SET remaining = remaining - ?, version = version + 1 WHERE id = ? AND version = ?',
      [units, id, version],
    );
    return affectedRows > 0;
  }

  async returnUnits(id: number, units: number, sql: Sql): Promise<void> {
    await sql.execute('UPDATE sale SET remaining = remaining + ?, version = version + 1 WHERE id = ?', [
      units,
      id,
    ]);
  }

  async incrementPaid(id: number, sql: Sql): Promise<void> {
    await sql.repository(SaleEntity).increment({ id }, 'paid', 1);
  }

  /** Raises the epoch above both its own value and `otherEpoch`. The sale's row stays locked. */
  async raiseEpochAbove(id: number, otherEpoch: number, sql: Sql): Promise<void> {
    await sql.execute('UPDATE sale SET epoch = GREATEST(epoch, ?) + 1, version = version + 1 WHERE id = ?', [
      otherEpoch,
      id,
    ]);
  }

  async closeIfUnchanged({ id, version }: SaleEntity): Promise<void> {
    await this.database
      .repository(SaleEntity)
      .update({ id, version }, { isClosed: true, version: nextVersion });
  }

  /** Raises the epoch for the last time, so that every order which is still queued reads as failed. */
  async settle(id: number): Promise<void> {
    await this.database.transaction(async (sql) => {
      await this.lockById(id, sql);
      // Payments are counted again, because during an upgrade an instance of the first release accepts payments without
      // updating `paid`.
      await sql.execute(
        `UPDATE sale SET is_settled = 1, is_closed = 1, epoch = epoch + 1, version = version + 1,
           paid = (SELECT COUNT(*) FROM sale_order WHERE sale_id = sale.id AND state = 'paid')
         WHERE id = ?`,
        [id],
      );
    });
  }

  /** Does nothing if an edit has moved the sale to another SKU meanwhile. */
  async markReconciled({ id, skuId }: SaleEntity): Promise<void> {
    await this.database.repository(SaleEntity).update({ id, skuId }, { isReconciled: true });
  }
}
