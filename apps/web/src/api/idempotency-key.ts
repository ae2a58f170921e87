export type IdempotencyHeaders = Record<'idempotency-key', string>;

/** Requests that are sent with the same headers make one record between them. */
export function newIdempotencyHeaders(): IdempotencyHeaders {
  // crypto.randomUUID is not available on a page served over plain HTTP.
  return { 'idempotency-key': crypto.getRandomValues(new Uint32Array(4)).join('-') };
}
