import type { Captcha, CaptchaAnswer, OwnOrder } from '@huojia/contracts';
import { CallFailed } from '../../api/call';
import { shopperCall } from '../account/session';

const QUEUED = 211;
const ALREADY_ORDERED = 212;

export interface Ordered {
  orderId: string;
}

/** These two answers are not `ok`, yet are good news. */
function orderIn(error: unknown): Ordered {
  if (error instanceof CallFailed && [QUEUED, ALREADY_ORDERED].includes(error.code))
    return error.data as Ordered;
  throw error;
}

/** Safe to repeat: a shopper who has an order is given that one. */
export function buy(saleId: number, body: CaptchaAnswer): Promise<Ordered> {
  return shopperCall<Ordered>(`/api/activity/auth/sales/${saleId}/buy`, { body }).catch(orderIn);
}

export function readOwnOrders(
  query: { saleId: string } | { before: string },
  signal?: AbortSignal,
): Promise<OwnOrder[]> {
  return shopperCall(`/api/activity/auth/orders?${new URLSearchParams(query).toString()}`, { signal });
}

export function askForCaptcha(saleId: number, signal: AbortSignal): Promise<Captcha | Ordered> {
  return shopperCall<Captcha>(`/api/activity/auth/sales/${saleId}/captcha`, { signal }).catch(orderIn);
}
