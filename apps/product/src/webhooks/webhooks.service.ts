import {
  Rejection,
  type NewWebhook,
  type Webhook,
  type WebhookSecret,
  type WebhookUpdate,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import { Database } from '@huojia/platform/mysql';
import { MetricsService } from '@huojia/platform/nest';
import { ignoreOutage, withTimeout } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { randomBytes } from 'node:crypto';
import { withoutUndefined } from '../database/row';
import { DeliveriesRepository } from './deliveries.repository';
import { ForbiddenAddressError, resolveAllowed } from './forbidden-addresses';
import { SECRET_PREFIX } from './receiver-client';
import { WebhooksRepository } from './webhooks.repository';

const MAX_WEBHOOKS = 20;
const LOOKUP_TIMEOUT_MS = 800;

const newSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

const noSuchWebhook = (id: number): Rejection => new Rejection(problem('webhook.notFound', { id }, 'id'));

/** Creates, changes and deletes webhooks. */
@Injectable()
export class WebhooksService {
  constructor(
    private readonly requests: IdempotentRequests,
    private readonly database: Database,
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
    metrics: MetricsService,
  ) {
    metrics.registerGauge({
      name: 'huojia_webhook_deliveries',
      help: 'Deliveries that are pending or have failed, counted up to 10,000 for each webhook',
      labelNames: ['webhook', 'state'],
      collect: async (gauge) => {
        for (const webhook of (await this.list().catch(ignoreOutage)) ?? [])
          for (const state of ['pending', 'failed'] as const)
            gauge.set({ webhook: webhook.id, state }, webhook[state]);
      },
    });
  }

  async list(): Promise<Webhook[]> {
    const listed: Webhook[] = [];
    for (const { id, url, events, isEnabled, outages, createTime } of await this.webhooks.findAll())
      listed.push({
        id,
        url,
        events,
        isEnabled: isEnabled === 1,
        isUnreachable: outages > 0,
        pending: await this.deliveries.count(id, 'pending'),
        failed: await this.deliveries.count(id, 'failed'),
        createTime: createTime.toISOString(),
      });
    return listed;
  }

  async create({ url, events }: NewWebhook): Promise<WebhookSecret | Rejection> {
    const rejection = await checkUrl(url);
    if (rejection) return rejection;
    return this.database.transaction(async (sql) => {
      // Only the id is remembered for a retry, so that the secret is stored in one place.
      const id = await this.requests.once(sql, async () => {
        if ((await this.webhooks.findAll(sql)).length >= MAX_WEBHOOKS)
          return new Rejection(problem('webhook.tooMany', { max: MAX_WEBHOOKS }));
        return this.webhooks.create(sql, { url, events: uniq(events), secret: newSecret() });
      });
      if (id instanceof Rejection) return id;
      const secret = (await this.webhooks.findAll(sql)).find((webhook) => webhook.id === id)?.secret;
      return secret === undefined ? noSuchWebhook(id) : { id, secret };
    });
  }

  async update(id: number, { url, events, isEnabled }: WebhookUpdate): Promise<Rejection | null> {
    const rejection = (await this.checkExists(id)) ?? (url === undefined ? undefined : await checkUrl(url));
    if (rejection) return rejection;
    const fields = {
      url,
      events: events && uniq(events),
      isEnabled: isEnabled === undefined ? undefined : Number(isEnabled),
    };
    await this.webhooks.update(id, withoutUndefined(fields));
    return null;
  }

  async replaceSecret(id: number): Promise<WebhookSecret | Rejection> {
    const rejection = await this.checkExists(id);
    if (rejection) return rejection;
    const secret = newSecret();
    await this.webhooks.update(id, { secret });
    return { id, secret };
  }

  /** Its deliveries are never sent, and are pruned in time. */
  async delete(id: number): Promise<Rejection | null> {
    const rejection = await this.checkExists(id);
    if (!rejection) await this.webhooks.delete(id);
    return rejection ?? null;
  }

  async checkExists(id: number): Promise<Rejection | undefined> {
    return (await this.webhooks.exists(id)) ? undefined : noSuchWebhook(id);
  }
}

/** A name that does not resolve yet is accepted, because each delivery checks its addresses again. */
async function checkUrl(text: string): Promise<Rejection | undefined> {
  const url = new URL(text);
  if (url.username || url.password) return new Rejection(problem('webhook.hasPassword', {}, 'url'));
  const error: unknown = await withTimeout('DNS', () => resolveAllowed(url), LOOKUP_TIMEOUT_MS).catch(
    (thrown: unknown) => thrown,
  );
  return error instanceof ForbiddenAddressError
    ? new Rejection(problem('webhook.forbiddenAddress', { address: error.address }, 'url'))
    : undefined;
}
