import type { FastifyRequest } from 'fastify';

/** gmall storefronts send a random id per browser. */
const VISITOR_HEADER = 'usertempid';

/** Tells one person from another, as well as a request can. */
export function searcherOf({ headers, ip }: FastifyRequest): string {
  const visitor = headers[VISITOR_HEADER];
  return typeof visitor === 'string' && visitor ? visitor : ip;
}
