import { ProductClient } from '@huojia/clients';
import { QueueAdmin, QUEUES } from '@huojia/messaging';
import { Database } from '@huojia/mysql';
import { DependencyDown } from '@huojia/service';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 250;
/** A step that has not moved for this long is stuck, and what it holds is drift to a shopper. */
const PATIENCE_MS = 20_000;
/** For messages that a consumer has in hand, which the broker does not count. */
const IN_HAND_MS = 3000;

/** Gives true once the step has let everything through, and until then something that changes as it works. */
type Step = () => Promise<true | number | null>;

/** Follows the changes committed so far through each step of their way into the index. */
@Injectable()
export class ChangesInFlight {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly queues: QueueAdmin,
    private readonly database: Database,
  ) {}

  /** Gives the step that got stuck, if one did. */
  async untilLanded(signal: AbortSignal): Promise<string | null> {
    const { now: began } = await this.catalogue.captureState();
    let noticed = began;
    const drained = (name: string) => async () => {
      const waiting = (await this.queues.depths()).find((queue) => queue.name === name)?.waiting ?? 0;
      return waiting === 0 || waiting;
    };
    const steps: Record<string, Step> = {
      [QUEUES.canal.name]: drained(QUEUES.canal.name),
      capture: async () => {
        const { method, now, capturedUpTo } = await this.catalogue.captureState();
        noticed = now;
        return method === 'none' || (capturedUpTo ?? 0) >= began || capturedUpTo;
      },
      outbox: async () => {
        const { oldestWaiting, waiting } = await this.catalogue.captureState();
        return oldestWaiting === null || oldestWaiting > noticed || oldestWaiting + waiting;
      },
      [QUEUES.listEdits.name]: drained(QUEUES.listEdits.name),
      [QUEUES.listBulk.name]: drained(QUEUES.listBulk.name),
      dictionary: async () => {
        const unswept = await this.database.first<{ id: number }>(
          'SELECT id FROM dictionary_change WHERE swept_at IS NULL LIMIT 1',
        );
        return unswept?.id ?? true;
      },
    };
    for (const [name, step] of Object.entries(steps)) if (!(await passes(step, signal))) return name;
    await sleep(IN_HAND_MS, undefined, { signal });
    return null;
  }
}

async function passes(step: Step, signal: AbortSignal): Promise<boolean> {
  let last: number | null | undefined;
  for (let movedAt = performance.now(); performance.now() - movedAt < PATIENCE_MS;) {
    const mark = await step().catch((error: unknown) => {
      if (error instanceof DependencyDown) return null;
      throw error;
    });
    if (mark === true) return true;
    if (mark !== last) movedAt = performance.now();
    last = mark;
    await sleep(POLL_MS, undefined, { signal });
  }
  return false;
}
