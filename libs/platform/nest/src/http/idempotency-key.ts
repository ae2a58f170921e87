import type { Staff } from '@huojia/platform/auth';
import type { Idempotency } from '@huojia/platform/runtime';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { hash } from 'node:crypto';

const HEADER = 'Idempotency-Key';

/** Documents the header on a route whose service uses `IdempotentRequests`. */
export function TakesIdempotencyKey(): MethodDecorator {
  const description =
    'With the same key, a retry changes nothing and gets the first response. A key lasts 7 days';
  return ApiHeader({ name: HEADER, required: false, description, schema: { type: 'string' } });
}

/** Keys are the caller's own, so two systems that count from 1 do not take each other's requests for retries. */
export function idempotencyOf(
  { headers, routeOptions, params, body }: FastifyRequest,
  { kind, id }: Staff,
): Idempotency | undefined {
  const key = headers[HEADER.toLowerCase()];
  if (typeof key !== 'string' || key === '') return undefined;
  return {
    keyHash: hash('sha256', `${kind}:${id}:${key}`),
    requestHash: () => hash('sha256', JSON.stringify([routeOptions.url, params, body], sortKeys)),
  };
}

/** A client that builds its retry anew may order the fields differently. */
function sortKeys(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
