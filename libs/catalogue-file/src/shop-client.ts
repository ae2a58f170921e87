import { ExponentialBackoff, handleType, retry } from 'cockatiel';
import type { z } from 'zod';

/** The admin API, as the command or the console calls it. Each call returns the response's `data` field, or throws. */
export interface ShopClient {
  readonly signal?: AbortSignal;
  get<T>(path: string, schema: z.ZodType<T>): Promise<T>;
  post<T>(path: string, json: string, schema: z.ZodType<T>): Promise<T>;
}

/** A transient failure, such as a service that is restarting. */
export class ShopUnavailableError extends Error {}

/** Retries transient failures for about ten seconds in all. Use it only for idempotent calls. */
export const shopRetryPolicy = retry(handleType(ShopUnavailableError), {
  maxAttempts: 7,
  backoff: new ExponentialBackoff({ initialDelay: 250, maxDelay: 3000 }),
});
