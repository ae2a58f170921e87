import type { Sale } from '@huojia/contracts';
import { normalizeNumber } from '../forms/normalize-number';
import type { SelectedSku } from '../sku-picker/selected-sku';
import { toLocalTime, withOffset } from '../periods/local-time';

const HOUR_MS = 3_600_000;

export interface SaleDraft {
  skus: SelectedSku[];
  price: string;
  stock: string;
  startTime: string;
  endTime: string;
  payMinutes: string;
  captcha: boolean;
}

/** A new sale defaults to one hour, starting in about an hour. */
export function newSaleDraft(now: number): SaleDraft {
  const start = (Math.round(now / HOUR_MS) + 1) * HOUR_MS;
  return {
    skus: [],
    price: '',
    stock: '',
    startTime: toLocalTime(start),
    endTime: toLocalTime(start + HOUR_MS),
    payMinutes: '15',
    captcha: true,
  };
}

export function toSaleDraft(sale: Sale): SaleDraft {
  return {
    skus: [{ id: sale.skuId, skuName: sale.skuName, price: sale.usualPrice, skuDefaultImg: sale.image }],
    price: String(sale.price),
    stock: String(sale.stock),
    startTime: toLocalTime(sale.startTime),
    endTime: toLocalTime(sale.endTime),
    payMinutes: String(sale.payMinutes),
    captcha: sale.captcha,
  };
}

/** Numbers are sent as the strings that were typed, and the server validates them. */
export function toSaleBody(draft: SaleDraft): Record<string, unknown> {
  return {
    skuId: draft.skus[0]?.id,
    price: normalizeNumber(draft.price),
    stock: normalizeNumber(draft.stock),
    startTime: withOffset(draft.startTime),
    endTime: withOffset(draft.endTime),
    payMinutes: normalizeNumber(draft.payMinutes),
    captcha: draft.captcha,
  };
}
