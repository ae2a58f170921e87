import { LRUCache } from 'lru-cache';
import { createHmac } from 'node:crypto';
import type { LookupAddress } from 'node:dns';
import { Pool, type Dispatcher } from 'undici';
import type { ClaimedDelivery } from './deliveries.repository';
import { resolveAllowed } from './forbidden-addresses';

export const SECRET_PREFIX = 'whsec_';
export const TIMEOUT_SECONDS = 15;
const ADDRESSES_TTL_MS = 10_000;
const MAX_ERROR_LENGTH = 250;
/** These say that the receiver as a whole is busy or down, and not that it rejects one event. */
const OUTAGE_STATUSES = [429, 502, 503, 504];

export interface Attempt {
  /** Null if there was no response. */
  status: number | null;
  /** Null if the receiver has accepted the event. */
  error: string | null;
  isOutage: boolean;
  retryAfterSeconds?: number;
}

/** Posts signed events to one URL, as Standard Webhooks specifies. It follows no redirect. */
export class ReceiverClient {
  private readonly target: URL;
  private readonly pool: Pool;
  /** All connections share one lookup, because each would take one of the process's few resolver threads. */
  private readonly addresses = new LRUCache<string, LookupAddress[]>({
    max: 1,
    ttl: ADDRESSES_TTL_MS,
    fetchMethod: () => resolveAllowed(this.target),
  });

  constructor(readonly url: string) {
    this.target = new URL(url);
    this.pool = new Pool(this.target.origin, {
      autoSelectFamily: true,
      // Connections go to the addresses that were checked, so a name cannot be pointed elsewhere in between.
      connect: {
        lookup: (_host, _options, done) => {
          this.addresses.forceFetch('').then(
            (addresses) => done(null, addresses),
            (error: unknown) => done(error as Error, []),
          );
        },
      },
    });
  }

  async send({ messageId, payload }: ClaimedDelivery, secret: string): Promise<Attempt> {
    const timestamp = String(Math.floor(Date.now() / 1000));
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
    const signature = createHmac('sha256', key)
      .update(`${messageId}.${timestamp}.${payload}`)
      .digest('base64');
    try {
      // An IP address in the URL is connected to with no lookup, so it is checked here.
      await this.addresses.forceFetch('');
      const response = await this.pool.request({
        method: 'POST',
        path: this.target.pathname + this.target.search,
        headers: {
          'content-type': 'application/json',
          'user-agent': 'Huojia',
          'webhook-id': messageId,
          'webhook-timestamp': timestamp,
          'webhook-signature': `v1,${signature}`,
        },
        body: payload,
        signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
      });
      return await toAttempt(response);
    } catch (error) {
      return { status: null, error: shorten(describeError(error as Error)), isOutage: true };
    }
  }

  /** Fails the requests in flight. */
  close(): Promise<void> {
    return this.pool.destroy();
  }
}

async function toAttempt({ statusCode: status, headers, body }: Dispatcher.ResponseData): Promise<Attempt> {
  if (status >= 200 && status < 300) {
    // The event is accepted, whatever becomes of the body.
    await body.dump().catch(() => undefined);
    return { status, error: null, isOutage: false };
  }
  let start = '';
  for await (const chunk of body) {
    start += String(chunk);
    if (start.length >= MAX_ERROR_LENGTH) break;
  }
  const isRedirect = status >= 300 && status < 400;
  return {
    status,
    error: shorten(
      isRedirect
        ? `A redirect is not followed: ${String(headers['location'])}`
        : start.trim() || `HTTP ${status}`,
    ),
    isOutage: OUTAGE_STATUSES.includes(status),
    retryAfterSeconds: Number(headers['retry-after']) || undefined,
  };
}

function describeError(error: Error): string {
  if (error.name === 'TimeoutError') return `No response within ${TIMEOUT_SECONDS} seconds`;
  // A name with several addresses gives an error for each, and none of its own.
  return error instanceof AggregateError ? describeError(error.errors[0] as Error) : error.message;
}

const shorten = (text: string): string => text.slice(0, MAX_ERROR_LENGTH).toWellFormed();
