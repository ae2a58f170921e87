import type { PollingWorker, WorkerRegistry } from '@huojia/platform/nest';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Outbox, Send } from './outbox';

interface OutboxRelayOptions<Message, Context> {
  /** The subject of its log lines, such as "Relaying edits". */
  name: string;
  outbox: Outbox<Message, Context>;
  send: Send<Message, Context>;
  batchSize: number;
  /** The polling interval. Where writers call `wake`, polling only finds what a crash or an outage left behind. */
  pollMs: number;
  /** The pause after a batch that was not full, in which further messages collect. A lone message never waits. */
  lingerMs?: number;
  /** Asked before each batch. While it resolves to false, messages stay in the outbox. */
  canSend?: () => Promise<boolean>;
}

/** Delivers an outbox's messages in the background, at least once. Any number of instances may run it. */
export class OutboxRelay<Message, Context = void> {
  private readonly worker: PollingWorker;

  constructor(
    workers: WorkerRegistry,
    private readonly options: OutboxRelayOptions<Message, Context>,
  ) {
    this.worker = workers.register(options.name, options.pollMs, () => this.relayBatch());
  }

  /** Call it after a commit that added messages. */
  wake(): void {
    this.worker.wake();
  }

  /** Sends now, within the caller's deadline, until no more is waiting. */
  async flush(): Promise<void> {
    const { outbox, batchSize, send } = this.options;
    while ((await outbox.sendBatch(batchSize, send)).hasMore);
  }

  private async relayBatch(): Promise<boolean> {
    const { outbox, batchSize, send, lingerMs, canSend } = this.options;
    if (canSend && !(await canSend())) return false;
    const { sent, hasMore } = await outbox.sendBatch(batchSize, send);
    if (lingerMs && sent > 0 && !hasMore) await sleep(lingerMs);
    return hasMore;
  }
}
