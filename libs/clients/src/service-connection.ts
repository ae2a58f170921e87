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
import { Pool } from 'undici';
import { z } from 'zod';

const CONNECTIONS = 64;
const FAILURES_TO_OPEN = 20;
const OPEN_MS = 500;

const Refused = z.object({ ok: z.literal(false), code: z.number(), message: z.string() });

/** Pooled calls to another service, within the caller's deadline and behind a circuit breaker. */
export class ServiceConnection {
  private readonly pool: Pool;
  private readonly breaker = circuitBreaker(handleAll, {
    halfOpenAfter: OPEN_MS,
    breaker: new ConsecutiveBreaker(FAILURES_TO_OPEN),
  });

  constructor(
    private readonly service: string,
    url: string,
    private readonly innerKey: string,
  ) {
    this.pool = new Pool(new URL(url).origin, { connections: CONNECTIONS });
    watchDependency(service, () => this.call('/health/live', z.unknown()));
    onShutdown(() => this.pool.destroy());
  }

  /** A GET, or a POST when there is a body. */
  async call<T>(path: string, answer: z.ZodType<T>, body?: object): Promise<T> {
    const { status, text } = await reach(this.service, (signal) =>
      this.breaker
        .execute(() => this.send(path, body, signal))
        .catch((error: unknown) => {
          throw new DependencyDown(this.service, error);
        }),
    );
    if (status !== 200)
      throw new Error(`${this.service} answered ${path} with ${status}: ${text.slice(0, 300)}`);
    const value: unknown = JSON.parse(text);
    const refused = Refused.safeParse(value).data;
    if (refused) throw new Error(`${this.service} refused ${path}: ${refused.message}`);
    return answer.parse(value);
  }

  private async send(
    path: string,
    body: object | undefined,
    signal: AbortSignal,
  ): Promise<{ status: number; text: string }> {
    const response = await this.pool.request({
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
