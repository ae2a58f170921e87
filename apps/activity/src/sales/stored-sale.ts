import { fromCents, Refusal, type Cents, type Sale } from '@huojia/model';
import type { Sql } from '@huojia/mysql';

export interface StoredSale extends Pick<Sale, 'id' | 'skuId' | 'skuName' | 'image' | 'stock' | 'remaining'> {
  usualPrice: Cents;
  price: Cents;
  startTime: Date;
  endTime: Date;
  captcha: 0 | 1;
  paySeconds: number;
  isStopped: 0 | 1;
  isSettled: 0 | 1;
  epoch: number;
  /** Raised by every change of the sale's row, and so by every change to which orders are live. */
  version: number;
}

export const noSuchSale = (id: number): Refusal => new Refusal(`id: there is no sale ${id}`);

export function readSales(sql: Sql, which: string, values: unknown[] = []): Promise<StoredSale[]> {
  return sql.rows(
    `SELECT id, sku_id AS skuId, sku_name AS skuName, image, CAST(usual_price * 100 AS SIGNED) AS usualPrice,
       CAST(price * 100 AS SIGNED) AS price, stock, remaining, start_time AS startTime, end_time AS endTime, captcha,
       pay_seconds AS paySeconds, is_stopped AS isStopped, is_settled AS isSettled, epoch, version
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

export function toSale({ isStopped, isSettled, epoch, version, paySeconds, ...sale }: StoredSale): Sale {
  return {
    ...sale,
    usualPrice: fromCents(sale.usualPrice),
    price: fromCents(sale.price),
    startTime: sale.startTime.toISOString(),
    endTime: sale.endTime.toISOString(),
    captcha: sale.captcha === 1,
    payMinutes: Number((paySeconds / 60).toFixed(6)),
    stopped: isStopped === 1,
  };
}
