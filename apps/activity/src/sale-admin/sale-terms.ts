import { Rejection, type NewSale, type SaleUpdate } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { SaleTerms } from '../sales/sales.repository';

const DEFAULT_PAY_MINUTES = 15;

/** Converts a request to create a sale to the columns that store it, and fills in the defaults. */
export function toTerms(sale: NewSale): SaleTerms {
  return {
    skuId: sale.skuId,
    price: sale.price,
    stock: sale.stock,
    startTime: new Date(sale.startTime),
    endTime: new Date(sale.endTime),
    captcha: sale.captcha ?? true,
    paySeconds: 60 * (sale.payMinutes ?? DEFAULT_PAY_MINUTES),
  };
}

/** A field that the update leaves out keeps its stored value. */
export function applyUpdate(stored: SaleTerms, update: SaleUpdate): SaleTerms {
  return {
    skuId: update.skuId ?? stored.skuId,
    price: update.price ?? stored.price,
    stock: update.stock ?? stored.stock,
    startTime: new Date(update.startTime ?? stored.startTime),
    endTime: new Date(update.endTime ?? stored.endTime),
    captcha: update.captcha ?? stored.captcha,
    paySeconds: update.payMinutes === undefined ? stored.paySeconds : 60 * update.payMinutes,
  };
}

export function validateTimes({ startTime, endTime }: SaleTerms): Rejection | undefined {
  if (endTime <= startTime) return new Rejection(problem('sale.endsBeforeStart', {}, 'endTime'));
  return endTime <= new Date() ? new Rejection(problem('sale.endHasPassed', {}, 'endTime')) : undefined;
}
