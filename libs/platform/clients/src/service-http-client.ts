import { INNER_KEY_HEADER } from '@huojia/platform/auth';
import {
  callWithDeadline,
  currentRequestId,
  DependencyUnavailableError,
  REQUEST_ID_HEADER,
} from '@huojia/platform/runtime';
import { circuitBreaker, ConsecutiveBreaker, handleAll } from 'cockatiel';
import { sortBy } from 'es-toolkit';
import { Pool } from 'undici';
import { z } from 'zod';

const CONNECTIONS = 64;
/** The connect timeout is short, so that there is time to try another instance. */
const CONNECT_MS = 500;
const FAILURES_TO_OPEN = 20;
const OPEN_MS = 500;

const ErrorEnvelope = z.object({ ok: z.literal(false), code: z.number(), message: z.string() });

interface RawResponse {
  status: number;
  text: string;
}

/** Pooled calls to another service, within the caller's deadline and behind a circuit breaker. */
export class ServiceHttpClient {
  private readonly pools: Pool[];
  private calls = 0;
  private readonly breaker = circuitBreaker(handleAll, {
    halfOpenAfter: OPEN_MS,
    breaker: new ConsecutiveBreaker(FAILURES_TO_OPEN),
  });

  constructor(
    private readonly service: string,
    urls: string,
    private readonly innerKey: string,
  ) {
    this.pools = urls
      .split(',')
      .map((url) => new Pool(new URL(url).origin, { connections: CONNECTIONS, connectTimeout: CONNECT_MS }));
  }

  ping(): Promise<unknown> {
    return this.call('/health/live', z.unknown());
  }

  async close(): Promise<void> {
    await Promise.all(this.pools.map((pool) => pool.destroy()));
  }

  /** A GET, or a POST when there is a body. */
  async call<T>(path: string, schema: z.ZodType<T>, body?: object): Promise<T> {
    const { status, text } = await callWithDeadline(this.service, (signal) =>
      this.breaker
        .execute(() => this.sendToAny(path, body, signal))
        .catch((error: unknown) => {
          throw new DependencyUnavailableError(this.service, error);
        }),
    );
    if (status !== 200)
      throw new Error(`${this.service} responded to ${path} with ${status}: ${text.slice(0, 300)}`);
    const value: unknown = JSON.parse(text);
    const rejection = ErrorEnvelope.safeParse(value).data;
    if (rejection) throw new Error(`${this.service} rejected ${path}: ${rejection.message}`);
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    throw new Error(
      `${this.service} gave an unusable response to ${path}, at ${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}`,
    );
  }

  /**
   * Sends to the least busy instance, and if that fails to the next, since every inner route is idempotent. A single
   * URL is tried twice, because it may be a load balancer's.
   */
  private async sendToAny(path: string, body: object | undefined, signal: AbortSignal): Promise<RawResponse> {
    const first = this.calls++ % this.pools.length;
    const order = sortBy(
      [...this.pools.slice(first), ...this.pools.slice(0, first)],
      [({ stats }) => stats.size],
    );
    for (let tries = 1; ; tries++) {
      try {
        return await this.send(order[(tries - 1) % order.length] as Pool, path, body, signal);
      } catch (error) {
        const isConnection = error instanceof Error && 'code' in error;
        if (signal.aborted || !isConnection || tries >= Math.max(2, order.length)) throw error;
      }
    }
  }

  private async send(
    pool: Pool,
    path: string,
    body: object | undefined,
    signal: AbortSignal,
  ): Promise<RawResponse> {
    const response = await pool.request({
      path,
      signal,
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        [INNER_KEY_HEADER]: this.innerKey,
        [REQUEST_ID_HEADER]: currentRequestId(),
        'content-type': body && 'application/json',
      },
    });
    const text = await response.body.text();
    // A status above 500 is an outage, and counts towards opening the circuit breaker. A 500 fails only this call.
    if (response.statusCode > 500)
      throw new Error(`responded with ${response.statusCode}: ${text.slice(0, 300)}`);
    return { status: response.statusCode, text };
  }
}
