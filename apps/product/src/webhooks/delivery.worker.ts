import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { log, runInBackground } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { clamp, groupBy } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter } from 'prom-client';
import { idsOf } from '../database/row';
import { DeliveriesRepository, type ClaimedDelivery } from './deliveries.repository';
import { ReceiverClient, TIMEOUT_SECONDS, type Attempt } from './receiver-client';
import { WebhooksRepository } from './webhooks.repository';

const POLL_MS = 250;
/** How many requests one instance has in flight to one receiver. */
const CONCURRENCY = 16;
export const LEASE_SECONDS = TIMEOUT_SECONDS + 5;
const MAX_RETRY_SECONDS = 3600;
const MAX_PAUSE_SECONDS = 60;
const REJECTED_ROUND_PAUSE_MS = 1000;
const GONE = 410;

const attemptCount = new Counter({
  name: 'huojia_webhook_attempts_total',
  help: 'Attempts to deliver an event to a webhook',
  labelNames: ['outcome'],
});

type Attempted = ClaimedDelivery & Attempt;

/** Doubles with each failure. The jitter spreads out the retries of events that failed together. */
const backOff = (failures: number, maxSeconds: number): number =>
  Math.round(Math.min(2 ** failures, maxSeconds) * (0.8 + 0.2 * Math.random()));

/**
 * Sends due deliveries. Each webhook has a loop of its own, which holds no database connection while it waits, so a
 * slow receiver delays only its own events.
 */
@Injectable()
export class DeliveryWorker {
  private readonly loops = new Map<number, Promise<void>>();

  constructor(
    private readonly database: Database,
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
    workers: WorkerRegistry,
  ) {
    workers.register('Delivering webhooks', POLL_MS, (stopping) => this.startLoops(stopping), {
      onStop: () => Promise.all(this.loops.values()),
    });
  }

  private async startLoops(stopping: AbortSignal): Promise<void> {
    for (const webhookId of await this.webhooks.findIdsWithDueDeliveries()) {
      if (this.loops.has(webhookId)) continue;
      const loop = runInBackground(() => this.deliverDue(webhookId, stopping))
        .catch((error: unknown) =>
          log.warn({ err: error, webhookId }, 'Deliveries failed and will be retried'),
        )
        .finally(() => this.loops.delete(webhookId));
      this.loops.set(webhookId, loop);
    }
  }

  private async deliverDue(webhookId: number, stopping: AbortSignal): Promise<void> {
    let webhook = await this.webhooks.findActive(webhookId);
    if (!webhook) return;
    const client = new ReceiverClient(webhook.url);
    const close = (): void => void client.close();
    stopping.addEventListener('abort', close);
    try {
      while (webhook?.url === client.url && !stopping.aborted) {
        const { secret, outages } = webhook;
        // A receiver that is down is probed with one event, so that the others use up no attempts.
        const claimed = await this.deliveries.claim(webhookId, outages > 0 ? 1 : CONCURRENCY, LEASE_SECONDS);
        if (claimed.length === 0) return;
        const attempted = await Promise.all(
          claimed.map(async (delivery) => ({ ...delivery, ...(await client.send(delivery, secret)) })),
        );
        await this.record(attempted);
        await this.updateReceiverState(webhookId, outages, attempted);
        // A receiver that rejects everything is not flooded, and a run of bad events still passes quickly.
        if (attempted.every(({ error }) => error !== null)) await sleep(REJECTED_ROUND_PAUSE_MS);
        webhook = await this.webhooks.findActive(webhookId);
      }
    } finally {
      stopping.removeEventListener('abort', close);
      await client.close();
    }
  }

  private async record(attempted: readonly Attempted[]): Promise<void> {
    const delivered = attempted.filter(({ error }) => error === null);
    const failed = attempted.filter(({ error }) => error !== null);
    await this.database.transaction(async (sql) => {
      for (const [status, group] of Object.entries(groupBy(delivered, (attempt) => String(attempt.status))))
        await this.deliveries.markDelivered(sql, idsOf(group), Number(status));
      for (const attempt of failed)
        await this.deliveries.recordFailure(
          sql,
          attempt.id,
          attempt,
          backOff(attempt.attempts, MAX_RETRY_SECONDS),
        );
    });
    attemptCount.inc({ outcome: 'delivered' }, delivered.length);
    attemptCount.inc({ outcome: 'failed' }, failed.length);
  }

  private async updateReceiverState(
    webhookId: number,
    outages: number,
    attempted: readonly Attempted[],
  ): Promise<void> {
    if (attempted.some(({ status }) => status === GONE)) {
      log.warn({ webhookId }, 'A receiver responded with 410 Gone, so its webhook is disabled');
      await this.webhooks.update(webhookId, { isEnabled: 0 });
      return;
    }
    const askedSeconds = Math.max(
      ...attempted.map(({ isOutage, retryAfterSeconds = 0 }) => (isOutage ? retryAfterSeconds : 0)),
    );
    if (askedSeconds > 0 || attempted.every(({ isOutage }) => isOutage))
      await this.webhooks.pause(
        webhookId,
        clamp(askedSeconds, backOff(outages, MAX_PAUSE_SECONDS), MAX_RETRY_SECONDS),
      );
    else if (outages > 0) await this.webhooks.update(webhookId, { outages: 0 });
  }
}
