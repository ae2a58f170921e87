import { shopperOf, staffOf } from '@huojia/platform/auth';
import type { Idempotency } from '@huojia/platform/runtime';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { createHmac, hash } from 'node:crypto';

const HEADER = 'Idempotency-Key';

/** Documents the header on a route whose service uses `IdempotentRequests`. */
export function TakesIdempotencyKey(): MethodDecorator {
  const description =
    'With the same key, a retry changes nothing and gets the first response. A key lasts 7 days';
  return ApiHeader({ name: HEADER, required: false, description, schema: { type: 'string' } });
}

/**
 * Keys are the caller's own, so two systems that count from 1 do not take each other's requests for retries.
 * @param secret keys the request's hash, which is stored, so that a password in the body cannot be guessed from it
 */
export function idempotencyOf(request: FastifyRequest, secret: string): Idempotency | undefined {
  const key = request.headers[HEADER.toLowerCase()];
  if (typeof key !== 'string' || key === '') return undefined;
  const caller = callerOf(request);
  if (caller === undefined) return undefined;
  const { routeOptions, params, body } = request;
  return {
    keyHash: hash('sha256', `${caller}:${key}`),
    requestHash: () =>
      createHmac('sha256', secret)
        .update(JSON.stringify([routeOptions.url, params, body], sortKeys))
        .digest('hex'),
  };
}

function callerOf(request: FastifyRequest): string | undefined {
  const staff = staffOf(request);
  if (staff) return `${staff.kind}:${staff.id}`;
  const shopper = shopperOf(request);
  // A shopper's id is quoted, because it may hold a colon itself.
  return shopper ? `shopper:${JSON.stringify(shopper.id)}` : undefined;
}

/** A client that builds its retry anew may order the fields differently. */
function sortKeys(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
