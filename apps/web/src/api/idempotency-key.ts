import { randomId } from './random-id';

export type IdempotencyHeaders = Record<'idempotency-key', string>;

/** Requests that are sent with the same headers make one record between them. */
export function newIdempotencyHeaders(): IdempotencyHeaders {
  return { 'idempotency-key': randomId() };
}
