import {
  currentRequestId,
  DependencyDown,
  INNER_KEY_HEADER,
  onShutdown,
  reach,
  REQUEST_ID_HEADER,
  watchDependency,
} from '@huojia/service';
import { circuitBreaker, ConsecutiveBreaker, handleAll } from 'cockatiel';
import { sortBy } from 'es-toolkit';
import { Pool } from 'undici';
import { z } from 'zod';

const CONNECTIONS = 64;
/** Leaves time for another copy. */
const CONNECT_MS = 500;
const FAILURES_TO_OPEN = 20;
const OPEN_MS = 500;

const Refused = z.object({ ok: z.literal(false), code: z.number(), message: z.string() });

interface Answer {
  status: number;
  text: string;
}

/** Pooled calls to another service, within the caller's deadline and behind a circuit breaker. */
export class ServiceConnection {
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
    watchDependency(service, () => this.call('/health/live', z.unknown()));
    onShutdown(() => Promise.all(this.pools.map((pool) => pool.destroy())));
  }

  /** A GET, or a POST when there is a body. */
  async call<T>(path: string, answer: z.ZodType<T>, body?: object): Promise<T> {
    const { status, text } = await reach(this.service, (signal) =>
      this.breaker
        .execute(() => this.sendToAny(path, body, signal))
        .catch((error: unknown) => {
          throw new DependencyDown(this.service, error);
        }),
    );
    if (status !== 200)
      throw new Error(`${this.service} answered ${path} with ${status}: ${text.slice(0, 300)}`);
    const value: unknown = JSON.parse(text);
    const refused = Refused.safeParse(value).data;
    if (refused) throw new Error(`${this.service} refused ${path}: ${refused.message}`);
    const parsed = answer.safeParse(value);
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    throw new Error(
      `${this.service} gave an unusable response to ${path}, at ${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}`,
    );
  }

  /**
   * To the least busy copy, and if that fails to the next: every inner route may be repeated. One address is tried
   * twice, since several copies may stand behind it.
   */
  private async sendToAny(path: string, body: object | undefined, signal: AbortSignal): Promise<Answer> {
    const turn = this.calls++ % this.pools.length;
    const order = sortBy(
      [...this.pools.slice(turn), ...this.pools.slice(0, turn)],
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
  ): Promise<Answer> {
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
    if (response.statusCode > 500) throw new Error(`answered ${response.statusCode}: ${text.slice(0, 300)}`);
    return { status: response.statusCode, text };
  }
}
