import { DependencyDown, log } from '@huojia/service';
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';

export type Verdict = 'handled' | 'dead' | 'postponed' | 'abandoned';

export interface Patience {
  /** The pauses before each further try after a fault. */
  retryMs: readonly number[];
  outagePauseMs: number;
  /** How long to hold a message through an outage. RabbitMQ closes a channel that holds one for 30 minutes. */
  holdMs: number;
}

const PATIENCE: Patience = { retryMs: [200, 1000, 3000], outagePauseMs: 500, holdMs: 10 * 60_000 };

/** Tries to handle one message. A fault gets a few tries; an outage is not the message's fault, and uses none. */
export async function deliver(
  body: Buffer,
  schema: z.ZodType,
  handle: (event: unknown) => Promise<void>,
  abandoned: AbortSignal,
  patience: Patience = PATIENCE,
): Promise<Verdict> {
  let event: unknown;
  try {
    event = schema.parse(JSON.parse(body.toString()));
  } catch (error) {
    log.error({ err: error }, 'A message could not be read');
    return 'dead';
  }

  const holdUntil = performance.now() + patience.holdMs;
  let faults = 0;
  while (!abandoned.aborted) {
    try {
      await handle(event);
      return 'handled';
    } catch (error) {
      const outage = error instanceof DependencyDown;
      if (outage && performance.now() > holdUntil) return 'postponed';
      const pauseMs = outage ? patience.outagePauseMs : patience.retryMs[faults++];
      if (pauseMs === undefined) {
        log.error({ err: error }, 'A message failed every try');
        return 'dead';
      }
      await sleep(pauseMs, undefined, { signal: abandoned }).catch(() => undefined);
    }
  }
  return 'abandoned';
}
