import { fromCents, Rejection, type Sale } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { pick } from 'es-toolkit';
import type { SaleEntity } from './sale.entity';

export const noSuchSale = (id: number): Rejection => new Rejection(problem('sale.notFound', { id }, 'id'));

/** Converts a stored sale to the form that the API returns. */
export function toSale(sale: SaleEntity): Sale {
  return {
    ...pick(sale, ['id', 'skuId', 'skuName', 'image', 'stock', 'remaining']),
    usualPrice: fromCents(sale.usualPrice),
    price: fromCents(sale.price),
    startTime: sale.startTime.toISOString(),
    endTime: sale.endTime.toISOString(),
    captcha: sale.captcha,
    payMinutes: Number((sale.paySeconds / 60).toFixed(6)),
    stopped: sale.isStopped,
    withdrawn: sale.isWithdrawn,
  };
}
