import { Code, Rejection, toResult, type Captcha } from '@huojia/contracts';

export interface AcceptedAttempt {
  outcome: 'queued' | 'already-ordered';
  orderId: string;
}

/** Redis did not reply, so the attempt may or may not have reserved a unit. */
export interface UnknownOutcome {
  outcome: 'unknown';
}

const ACCEPTED = {
  queued: { code: Code.queued, message: 'Queued' },
  'already-ordered': { code: Code.alreadyOrdered, message: 'You already have an order in this sale' },
};

const UNKNOWN = {
  code: Code.unavailable,
  message:
    'The outcome is unknown: your order may have been placed. Send the attempt again to find out. It never makes a second order',
  data: { outcome: 'unknown' },
  ok: false,
};

/** Builds the response's envelope. Unlike on other routes, the envelope may have `data` when its code is not 200. */
export function toBuyingResponse(outcome: Captcha | AcceptedAttempt | UnknownOutcome | Rejection): object {
  if (outcome instanceof Rejection || 'captchaId' in outcome) return toResult(outcome);
  if (outcome.outcome === 'unknown') return UNKNOWN;
  return { ...ACCEPTED[outcome.outcome], data: { orderId: outcome.orderId }, ok: false };
}
