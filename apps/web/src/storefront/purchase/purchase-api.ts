import type { Captcha, CaptchaAnswer, OwnOrder } from '@huojia/contracts';
import { ApiError } from '../../api/client';
import { shopperRequest } from '../account/session';

const QUEUED = 211;
const ALREADY_ORDERED = 212;

export interface OrderRef {
  orderId: string;
}

/**
 * "Queued" and "already ordered" are not `ok` responses, but both carry the shopper's order. Any other error is
 * rethrown.
 */
function recoverOrder(error: unknown): OrderRef {
  if (error instanceof ApiError && [QUEUED, ALREADY_ORDERED].includes(error.code))
    return error.data as OrderRef;
  throw error;
}

/** This is idempotent: a shopper who already has an order gets that order back. */
export function buy(saleId: number, body: CaptchaAnswer): Promise<OrderRef> {
  return shopperRequest<OrderRef>(`/api/activity/auth/sales/${saleId}/buy`, { body }).catch(recoverOrder);
}

export function fetchOwnOrders(
  query: { saleId: string } | { before: string },
  signal?: AbortSignal,
): Promise<OwnOrder[]> {
  return shopperRequest(`/api/activity/auth/orders?${new URLSearchParams(query).toString()}`, { signal });
}

/** Returns the shopper's order instead of a captcha if they already have one. */
export function fetchSaleCaptcha(saleId: number, signal: AbortSignal): Promise<Captcha | OrderRef> {
  return shopperRequest<Captcha>(`/api/activity/auth/sales/${saleId}/captcha`, { signal }).catch(
    recoverOrder,
  );
}
