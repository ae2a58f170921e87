import { ExponentialBackoff, handleType, retry } from 'cockatiel';
import type { z } from 'zod';

/** The admin API, from the command or the console. Each call gives the `data` of its answer, or throws. */
export interface ShopClient {
  readonly signal?: AbortSignal;
  get<T>(path: string, data: z.ZodType<T>): Promise<T>;
  post<T>(path: string, json: string, data: z.ZodType<T>): Promise<T>;
}

/** A failure that may pass by itself, such as a service that is restarting. */
export class ShopUnavailableError extends Error {}

/** About ten seconds in all. Only for calls that are safe to repeat. */
export const shopRetryPolicy = retry(handleType(ShopUnavailableError), {
  maxAttempts: 7,
  backoff: new ExponentialBackoff({ initialDelay: 250, maxDelay: 3000 }),
});
