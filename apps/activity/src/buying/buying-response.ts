import { Code, Rejection, toResult, wordErrors, type Captcha } from '@huojia/contracts';
import { problem, type Language } from '@huojia/messages';

export interface AcceptedAttempt {
  outcome: 'queued' | 'already-ordered';
  orderId: string;
}

/** Redis did not reply, so the attempt may or may not have reserved a unit. */
export interface UnknownOutcome {
  outcome: 'unknown';
}

const ACCEPTED = {
  queued: toResult(new Rejection(problem('buy.queued', {}), Code.queued)),
  'already-ordered': toResult(new Rejection(problem('buy.alreadyOrdered', {}), Code.alreadyOrdered)),
};

const UNKNOWN = {
  ...toResult(new Rejection(problem('buy.outcomeUnknown', {}), Code.unavailable)),
  data: { outcome: 'unknown' },
};

const serialisedRejections: Record<Language, WeakMap<Rejection, string>> = {
  en: new WeakMap(),
  zh: new WeakMap(),
};

/** Builds the response's envelope. Unlike on other routes, the envelope may have `data` when its code is not 200. */
export function toBuyingResponse(outcome: Captcha | AcceptedAttempt | UnknownOutcome | Rejection): object {
  if (outcome instanceof Rejection || 'captchaId' in outcome) return toResult(outcome);
  if (outcome.outcome === 'unknown') return UNKNOWN;
  return { ...ACCEPTED[outcome.outcome], data: { orderId: outcome.orderId } };
}

/** Nearly all attempts in a sale get one of a few constant rejections, so each is worded and serialised only once. */
export function serialiseRejection(rejection: Rejection, language: Language): string {
  let json = serialisedRejections[language].get(rejection);
  if (json === undefined) {
    json = JSON.stringify({ ...toResult(rejection), ...wordErrors(rejection.problems, language) });
    serialisedRejections[language].set(rejection, json);
  }
  return json;
}
