import type { Lane } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { QueueAdmin, QUEUES, type Queue } from '@huojia/platform/messaging';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { once } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { DictionaryChangeRepository } from '../../merchandising/dictionary-change.repository';
import { InFlightMessages } from '../consumers/in-flight-messages';

const POLL_MS = 250;
/** A stage that has made no progress for this long has stalled, and to a shopper the changes in it are drift. */
const STALL_MS = 20_000;
/** A final wait, for the messages that other instances are still handling. */
const OTHER_INSTANCES_MS = 3000;

/** Resolves to true once the stage has drained. Until then it resolves to a marker that changes only with progress. */
type StageCheck = () => Promise<true | number | null>;

/** Waits until the changes committed so far have passed each stage on their way from the catalogue to the index. */
@Injectable()
export class PipelineWaiter {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly queues: QueueAdmin,
    private readonly inFlight: InFlightMessages,
    private readonly dictionaryChanges: DictionaryChangeRepository,
  ) {}

  /** Returns the name of the stage that stalled, or null if none did. */
  async waitUntilDrained(signal: AbortSignal): Promise<string | null> {
    const { now: startedAt } = await this.catalogue.captureState();
    let capturedAt = startedAt;
    const watchInFlight = once(() => this.inFlight.watch());
    const stages: Record<string, StageCheck> = {
      [QUEUES.canal.name]: this.queueCheck(QUEUES.canal),
      capture: async () => {
        const { method, now, capturedUpTo } = await this.catalogue.captureState();
        capturedAt = now;
        return method === 'none' || (capturedUpTo ?? 0) >= startedAt || capturedUpTo;
      },
      outbox: async () => {
        const { oldestWaiting, sweptUpTo } = await this.catalogue.captureState();
        // The sum is only a progress marker, which changes when either of its terms advances.
        return oldestWaiting === null || oldestWaiting > capturedAt || oldestWaiting + sweptUpTo;
      },
      [QUEUES.listEdits.name]: this.queueCheck(QUEUES.listEdits, 'edit'),
      [QUEUES.listBulk.name]: this.queueCheck(QUEUES.listBulk, 'bulk'),
      refresh: () => {
        const countRemaining = watchInFlight();
        return Promise.resolve(countRemaining() || true);
      },
      dictionary: async () => (await this.dictionaryChanges.findUnapplied())?.id ?? true,
    };
    for (const [name, check] of Object.entries(stages)) if (!(await waitForStage(check, signal))) return name;
    await sleep(OTHER_INSTANCES_MS, undefined, { signal });
    return null;
  }

  /**
   * Under steady traffic a queue is never empty. So it also counts as drained once this instance has handled as many
   * messages as were waiting or prefetched at the first check.
   */
  private queueCheck(queue: Queue, lane?: Lane): StageCheck {
    let handledTarget: number | undefined;
    let lowestDepth = Infinity;
    return async () => {
      const depth = (await this.queues.depths()).find(({ name }) => name === queue.name)?.waiting ?? 0;
      const handled = lane ? this.inFlight.handled[lane] : 0;
      handledTarget ??= handled + depth + queue.prefetch;
      lowestDepth = Math.min(lowestDepth, depth);
      // The number is only a progress marker, which grows when a message is handled or the queue gets shorter.
      return depth === 0 || handled >= handledTarget || handled - lowestDepth;
    };
  }
}

/** Returns false if the stage stalls. */
async function waitForStage(check: StageCheck, signal: AbortSignal): Promise<boolean> {
  let lastMarker: number | undefined;
  let progressedAt = performance.now();
  while (performance.now() - progressedAt < STALL_MS) {
    const marker = await check().catch(ignoreOutage);
    if (marker === true) return true;
    if (typeof marker === 'number' && marker !== lastMarker) {
      lastMarker = marker;
      progressedAt = performance.now();
    }
    await sleep(POLL_MS, undefined, { signal });
  }
  return false;
}
