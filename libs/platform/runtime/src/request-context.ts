import type { Language } from '@huojia/messages';
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';

export const REQUEST_ID_HEADER = 'x-request-id';
const WELL_FORMED_ID = /^[\w-]{8,64}$/;
/** The timeout of each call to a dependency from background work, which has no deadline. */
const BACKGROUND_CALL_MS = 30_000;

/** What identifies a request that has an `Idempotency-Key`. */
export interface Idempotency {
  /** Of the caller and the key. */
  keyHash: string;
  /** Of the route and the body. It is computed on demand, since most routes have no use for it. */
  requestHash: () => string;
}

/** Follows a request, a message or a background job through its asynchronous calls. */
interface RequestContext {
  requestId: string;
  /** On the clock of `performance.now()`. */
  deadline?: number;
  /** Who made the request, such as `staff:admin`. */
  actor?: string;
  language?: Language;
  idempotency?: Idempotency;
}

const contexts = new AsyncLocalStorage<RequestContext>();

export function requestIdFrom(header: unknown): string {
  return typeof header === 'string' && WELL_FORMED_ID.test(header) ? header : randomUUID();
}

export function currentRequestId(): string | undefined {
  return contexts.getStore()?.requestId;
}

export function currentActor(): string | undefined {
  return contexts.getStore()?.actor;
}

/** The language for problems that a successful response carries in its data. Rejections are worded as they are sent. */
export function currentLanguage(): Language {
  return contexts.getStore()?.language ?? 'en';
}

export function currentIdempotency(): Idempotency | undefined {
  return contexts.getStore()?.idempotency;
}

/**
 * Gives all of the work's calls to dependencies one shared deadline. It replaces any outer deadline, even an earlier
 * one. Only `callWithDeadline` and `withTimeout` enforce it, so other work is not interrupted.
 */
export function withDeadline<T>(
  milliseconds: number,
  work: () => T,
  context: RequestContext = contexts.getStore() ?? { requestId: randomUUID() },
): T {
  return contexts.run({ ...context, deadline: performance.now() + milliseconds }, work);
}

/** Runs the work in a new context, so that the deadline of the request that started it does not apply. */
export function runInBackground<T>(work: () => T, requestId?: unknown): T {
  return contexts.run({ requestId: requestIdFrom(requestId) }, work);
}

export function millisecondsLeft(): number {
  const deadline = contexts.getStore()?.deadline;
  return deadline === undefined ? BACKGROUND_CALL_MS : deadline - performance.now();
}
