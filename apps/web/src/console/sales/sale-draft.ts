import type { Sale } from '@huojia/contracts';
import type { PickedSku } from '../forms/picked-sku';
import { typedNumber } from '../forms/typed-number';
import { toLocalTime, withOffset } from './local-time';

const HOUR_MS = 3_600_000;

export interface SaleDraft {
  skus: PickedSku[];
  price: string;
  stock: string;
  startTime: string;
  endTime: string;
  payMinutes: string;
  captcha: boolean;
}

/** An hour long, starting in about an hour. */
export function newDraft(now: number): SaleDraft {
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

export function draftOf(sale: Sale): SaleDraft {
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

/** Numbers go as typed, for the server to judge. */
export function toRequest(draft: SaleDraft): Record<string, unknown> {
  return {
    skuId: draft.skus[0]?.id,
    price: typedNumber(draft.price),
    stock: typedNumber(draft.stock),
    startTime: withOffset(draft.startTime),
    endTime: withOffset(draft.endTime),
    payMinutes: typedNumber(draft.payMinutes),
    captcha: draft.captcha,
  };
}
