import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';

export const REQUEST_ID_HEADER = 'x-request-id';
const WELL_FORMED_ID = /^[\w-]{8,64}$/;
/** For one call to a dependency, when no caller is waiting. */
const BACKGROUND_CALL_MS = 30_000;

interface WorkContext {
  requestId: string;
  /** On the clock of `performance.now()`. */
  deadline?: number;
  /** Who asked, such as `staff:admin`. */
  actor?: string;
}

const contexts = new AsyncLocalStorage<WorkContext>();

export function requestIdFrom(header: unknown): string {
  return typeof header === 'string' && WELL_FORMED_ID.test(header) ? header : randomUUID();
}

export function currentRequestId(): string | undefined {
  return contexts.getStore()?.requestId;
}

export function currentActor(): string | undefined {
  return contexts.getStore()?.actor;
}

/** All of the work's calls to dependencies share this one allowance, which replaces any outer one. */
export function withTimeLimit<T>(
  milliseconds: number,
  work: () => T,
  { requestId, actor }: WorkContext = contexts.getStore() ?? { requestId: randomUUID() },
): T {
  return contexts.run({ requestId, actor, deadline: performance.now() + milliseconds }, work);
}

/** Frees the work from the deadline of whichever request happened to start it. */
export function asBackgroundWork<T>(work: () => T, requestId?: unknown): T {
  return contexts.run({ requestId: requestIdFrom(requestId) }, work);
}

export function millisecondsLeft(): number {
  const deadline = contexts.getStore()?.deadline;
  return deadline === undefined ? BACKGROUND_CALL_MS : deadline - performance.now();
}
