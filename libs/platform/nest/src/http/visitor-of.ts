import { MAX_VISITOR_ID_LENGTH, type Visitor } from '@huojia/contracts';
import type { FastifyRequest } from 'fastify';
import { clientOf } from './client-of';

/** gmall storefronts send a random id per browser. */
const VISITOR_HEADER = 'usertempid';

/** Identifies a visitor by the id that the storefront sends, or else by network address. */
export function visitorOf(request: FastifyRequest): Visitor {
  const client = clientOf(request);
  const id = request.headers[VISITOR_HEADER];
  return { client, id: typeof id === 'string' && id ? id.slice(0, MAX_VISITOR_ID_LENGTH) : client };
}
