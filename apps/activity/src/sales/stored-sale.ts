import { fromCents, Rejection, type Cents, type Sale } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { pick } from 'es-toolkit';

export interface StoredSale extends Pick<Sale, 'id' | 'skuId' | 'skuName' | 'image' | 'stock' | 'remaining'> {
  usualPrice: Cents;
  price: Cents;
  startTime: Date;
  endTime: Date;
  captcha: 0 | 1;
  paySeconds: number;
  isStopped: 0 | 1;
  /** Its SKU is off the shelf, so it sells nothing for now. */
  isWithdrawn: 0 | 1;
  /** It has ended and no more orders will be placed, so its unsold units can go back. */
  isClosed: 0 | 1;
  isSettled: 0 | 1;
  paid: number;
  paidBeforeUpgrade: number;
  epoch: number;
  /** Raised by every change to the sale's terms, and to which orders are live. */
  version: number;
}

export const noSuchSale = (id: number): Rejection => new Rejection(`id: there is no sale ${id}`);

export function readSales(sql: Sql, which: string, values: unknown[] = []): Promise<StoredSale[]> {
  return sql.rows(
    `SELECT id, sku_id AS skuId, sku_name AS skuName, image, CAST(usual_price * 100 AS SIGNED) AS usualPrice,
       CAST(price * 100 AS SIGNED) AS price, stock, remaining, start_time AS startTime, end_time AS endTime, captcha,
       pay_seconds AS paySeconds, is_stopped AS isStopped, is_withdrawn AS isWithdrawn,
       GREATEST(is_closed, is_settled) AS isClosed, is_settled AS isSettled, paid,
       paid_before_upgrade AS paidBeforeUpgrade, epoch, version
     FROM sale ${which}`,
    values,
  );
}

export async function readSale(
  sql: Sql,
  id: number,
  lock: 'FOR UPDATE' | '' = '',
): Promise<StoredSale | undefined> {
  return (await readSales(sql, `WHERE id = ? ${lock}`, [id]))[0];
}

export function toSale(sale: StoredSale): Sale {
  return {
    ...pick(sale, ['id', 'skuId', 'skuName', 'image', 'stock', 'remaining']),
    usualPrice: fromCents(sale.usualPrice),
    price: fromCents(sale.price),
    startTime: sale.startTime.toISOString(),
    endTime: sale.endTime.toISOString(),
    captcha: sale.captcha === 1,
    payMinutes: Number((sale.paySeconds / 60).toFixed(6)),
    stopped: sale.isStopped === 1,
    withdrawn: sale.isWithdrawn === 1,
  };
}
