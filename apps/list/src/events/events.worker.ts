import { Database } from '@huojia/platform/mysql';
import { MetricsService, WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError, ignoreOutage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { limitAsync, partition } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter } from 'prom-client';
import { DailyQuotas, type Quota } from '../analytics/quotas/daily-quotas';
import { ActionQueue } from './action-queue';
import type { Action, CreditedAction } from './attribution/action';
import { Attributor } from './attribution/attributor';
import { InteractionWriter } from './attribution/interaction-writer';
import { SearchTracker } from './search-tracker';

const FLUSH_MS = 500;
/** An action waits this long, so that whichever instance served its search has saved that. */
const WAIT_FOR_SEARCH_MS = 1500;
/** By then, every instance that is not behind has saved what it had received. */
export const SAVED_WITHIN_MS = WAIT_FOR_SEARCH_MS + 2 * FLUSH_MS;
const BATCH_SIZE = 1000;
const EVENT_QUOTA: Quota = { name: 'events', limits: { clientAndSubject: 100, client: 5000 } };

const handled = new Counter({
  name: 'huojia_events_total',
  help: 'Clicks, item views and conversions, by whether they were credited to a search',
  labelNames: ['outcome'],
});

/** Saves searches and actions in batches, off the request path. */
@Injectable()
export class EventsWorker {
  private wasInterrupted = false;

  constructor(
    private readonly tracker: SearchTracker,
    private readonly queue: ActionQueue,
    private readonly attributor: Attributor,
    private readonly quotas: DailyQuotas,
    private readonly writer: InteractionWriter,
    private readonly database: Database,
    workers: WorkerRegistry,
    metrics: MetricsService,
  ) {
    workers.register('Saving searches', FLUSH_MS, () => tracker.flush());
    workers.register(
      'Saving events',
      FLUSH_MS,
      () => this.storeBatch(performance.now() - WAIT_FOR_SEARCH_MS),
      {
        onStop: () => this.flush(),
      },
    );
    metrics.registerGauge({
      name: 'huojia_events_waiting',
      help: 'Clicks, item views and conversions that wait in memory to be saved',
      collect: (gauge) => gauge.set(queue.size),
    });
  }

  /** Saves all that this instance has received so far. */
  async flush(): Promise<void> {
    const now = performance.now();
    await this.tracker.flush();
    while (await this.storeBatch(now));
  }

  /** Returns whether more actions may be due. */
  private readonly storeBatch = limitAsync(async (receivedBy: number): Promise<boolean> => {
    const actions = this.queue.peek(receivedBy, BATCH_SIZE);
    if (actions.length === 0) return false;
    try {
      await this.store(actions);
    } catch (error) {
      // A batch outlasts an outage. After any other error it is dropped, or it would hold up all later ones.
      this.wasInterrupted = error instanceof DependencyUnavailableError;
      if (!this.wasInterrupted) this.queue.removeOldest(actions.length);
      throw error;
    }
    this.queue.removeOldest(actions.length);
    return actions.length === BATCH_SIZE;
  }, 1);

  private async store(actions: readonly Action[]): Promise<void> {
    if (this.wasInterrupted) {
      // The searches of an outage are saved only once it is over.
      await this.database.execute('DO 1');
      await sleep(WAIT_FOR_SEARCH_MS);
      this.wasInterrupted = false;
    }
    await this.tracker.flush();
    const credited = await this.attributor.credit(actions);
    const granted = await this.applyQuota(credited);
    if (granted.length > 0) await this.database.transaction((sql) => this.writer.write(sql, granted));
    handled.inc({ outcome: 'credited' }, granted.length);
    handled.inc({ outcome: 'over-quota' }, credited.length - granted.length);
    handled.inc({ outcome: 'no-search' }, actions.length - credited.length);
  }

  /** While Redis is down, all are granted. Learning still counts each address once. */
  private async applyQuota(credited: readonly CreditedAction[]): Promise<CreditedAction[]> {
    const [trusted, anonymous] = partition(credited, ({ action }) => action.client === undefined);
    const claims = anonymous.map(({ action: { client = '' }, page }) => ({
      visitor: { client, id: client },
      subject: page.topic,
      amount: 1,
    }));
    const grants = await this.quotas.grant(EVENT_QUOTA, claims).catch(ignoreOutage);
    return [...trusted, ...anonymous.filter((_, index) => grants?.[index] !== 0)];
  }
}
