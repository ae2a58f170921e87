import { Code, Refusal } from '@huojia/model';
import type { FastifyRequest } from 'fastify';
import { hash, timingSafeEqual } from 'node:crypto';

export const INNER_KEY_HEADER = 'x-inner-key';

const digest = (key: unknown): Buffer => hash('sha256', String(key), 'buffer');

export function checkInnerKey(request: FastifyRequest, innerKey: string): Refusal | undefined {
  if (timingSafeEqual(digest(request.headers[INNER_KEY_HEADER]), digest(innerKey))) return undefined;
  return new Refusal(`${INNER_KEY_HEADER}: is missing or wrong`, Code.notAllowed);
}
