import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';

export type Verdict = 'handled' | 'dead' | 'postponed' | 'abandoned';

export interface RetryPolicy {
  /** The pauses before each further try after an error. */
  retryMs: readonly number[];
  outagePauseMs: number;
  /** How long to hold a message through an outage. RabbitMQ closes a channel that holds one for 30 minutes. */
  holdMs: number;
}

const RETRY_POLICY: RetryPolicy = { retryMs: [200, 1000, 3000], outagePauseMs: 500, holdMs: 10 * 60_000 };

/** Tries to handle one message. An error is retried a few times. An outage is waited out, and uses up no retry. */
export async function deliver(
  body: Buffer,
  schema: z.ZodType,
  handle: (event: unknown) => Promise<void>,
  abandoned: AbortSignal,
  policy: RetryPolicy = RETRY_POLICY,
): Promise<Verdict> {
  let event: unknown;
  try {
    event = schema.parse(JSON.parse(body.toString()));
  } catch (error) {
    log.error({ err: error }, 'A message could not be read');
    return 'dead';
  }

  const holdUntil = performance.now() + policy.holdMs;
  let failures = 0;
  while (!abandoned.aborted) {
    try {
      await handle(event);
      return 'handled';
    } catch (error) {
      const outage = error instanceof DependencyUnavailableError;
      if (outage && performance.now() > holdUntil) return 'postponed';
      const pauseMs = outage ? policy.outagePauseMs : policy.retryMs[failures++];
      if (pauseMs === undefined) {
        log.error({ err: error }, 'A message failed every try');
        return 'dead';
      }
      await sleep(pauseMs, undefined, { signal: abandoned }).catch(() => undefined);
    }
  }
  return 'abandoned';
}
