import type { Lane } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { QueueAdmin, QUEUES, type Queue } from '@huojia/platform/messaging';
import { Database } from '@huojia/platform/mysql';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { MessagesInHand } from '../indexing/messages-in-hand';

const POLL_MS = 250;
/** A step that has not moved for this long is stuck, and what it holds is drift to a shopper. */
const PATIENCE_MS = 20_000;
/** For the messages that other copies have in hand. */
const OTHER_COPIES_MS = 3000;

/** Gives true once the step has let everything through, and until then a mark that changes only when it gets on. */
type Step = () => Promise<true | number | null>;

/** Follows the changes committed so far through each step of their way into the index. */
@Injectable()
export class ChangesInFlight {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly queues: QueueAdmin,
    private readonly messages: MessagesInHand,
    private readonly database: Database,
  ) {}

  /** Gives the step that got stuck, if one did. */
  async untilLanded(signal: AbortSignal): Promise<string | null> {
    const { now: began } = await this.catalogue.captureState();
    let noticed = began;
    let inHand: (() => number) | undefined;
    const steps: Record<string, Step> = {
      [QUEUES.canal.name]: this.drained(QUEUES.canal),
      capture: async () => {
        const { method, now, capturedUpTo } = await this.catalogue.captureState();
        noticed = now;
        return method === 'none' || (capturedUpTo ?? 0) >= began || capturedUpTo;
      },
      outbox: async () => {
        const { oldestWaiting, sweptUpTo } = await this.catalogue.captureState();
        return oldestWaiting === null || oldestWaiting > noticed || oldestWaiting + sweptUpTo;
      },
      [QUEUES.listEdits.name]: this.drained(QUEUES.listEdits, 'edit'),
      [QUEUES.listBulk.name]: this.drained(QUEUES.listBulk, 'bulk'),
      refresh: () => Promise.resolve((inHand ??= this.messages.watch())() || true),
      dictionary: async () => {
        const unswept = await this.database.first<{ id: number }>(
          'SELECT id FROM dictionary_change WHERE swept_at IS NULL LIMIT 1',
        );
        return unswept?.id ?? true;
      },
    };
    for (const [name, step] of Object.entries(steps)) if (!(await passes(step, signal))) return name;
    await sleep(OTHER_COPIES_MS, undefined, { signal });
    return null;
  }

  /** Under steady traffic a queue is never empty, but what was in it has passed once that many have been handled. */
  private drained(queue: Queue, lane?: Lane): Step {
    let enough: number | undefined;
    let fewest = Infinity;
    return async () => {
      const waiting = (await this.queues.depths()).find(({ name }) => name === queue.name)?.waiting ?? 0;
      const handled = lane ? this.messages.handled[lane] : 0;
      enough ??= handled + waiting + queue.prefetch;
      fewest = Math.min(fewest, waiting);
      return waiting === 0 || handled >= enough || handled - fewest;
    };
  }
}

async function passes(step: Step, signal: AbortSignal): Promise<boolean> {
  let last: number | undefined;
  for (let movedAt = performance.now(); performance.now() - movedAt < PATIENCE_MS;) {
    const mark = await step().catch((error: unknown) => {
      if (error instanceof DependencyUnavailableError) return null;
      throw error;
    });
    if (mark === true) return true;
    if (mark !== null && mark !== last) [last, movedAt] = [mark, performance.now()];
    await sleep(POLL_MS, undefined, { signal });
  }
  return false;
}
