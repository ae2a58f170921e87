import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';

/**
 * What must happen to a message. The values are also a metric's labels.
 * - `handled`: acknowledge it.
 * - `dead`: it is malformed or has used up its retries, so move it to the dead-letter queue.
 * - `postponed`: an outage has lasted too long, so send it to the back of the queue.
 * - `abandoned`: its channel is closing, and the broker will redeliver it.
 */
export type DeliveryOutcome = 'handled' | 'dead' | 'postponed' | 'abandoned';

export interface RetryPolicy {
  /** The delay before each retry after an error. */
  retryDelaysMs: readonly number[];
  /** The delay between attempts while a dependency is down. */
  outageDelayMs: number;
  /** How long to hold a message through an outage. RabbitMQ closes a channel that holds one for 30 minutes. */
  maxHoldMs: number;
}

const RETRY_POLICY: RetryPolicy = {
  retryDelaysMs: [200, 1000, 3000],
  outageDelayMs: 500,
  maxHoldMs: 10 * 60_000,
};

/** Parses a message and calls its handler. An error is retried a few times. Attempts during an outage do not count. */
export async function deliver(
  body: Buffer,
  schema: z.ZodType,
  handle: (event: unknown) => Promise<void>,
  abandoned: AbortSignal,
  policy: RetryPolicy = RETRY_POLICY,
): Promise<DeliveryOutcome> {
  let event: unknown;
  try {
    event = schema.parse(JSON.parse(body.toString()));
  } catch (error) {
    log.error({ err: error }, 'A message could not be parsed');
    return 'dead';
  }

  const holdUntil = performance.now() + policy.maxHoldMs;
  let failures = 0;
  while (!abandoned.aborted) {
    try {
      await handle(event);
      return 'handled';
    } catch (error) {
      const isOutage = error instanceof DependencyUnavailableError;
      if (isOutage && performance.now() > holdUntil) return 'postponed';
      const delayMs = isOutage ? policy.outageDelayMs : policy.retryDelaysMs[failures++];
      if (delayMs === undefined) {
        log.error({ err: error }, 'A message failed after all its retries');
        return 'dead';
      }
      await sleep(delayMs, undefined, { signal: abandoned }).catch(() => undefined);
    }
  }
  return 'abandoned';
}
