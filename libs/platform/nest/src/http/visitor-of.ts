import { MAX_VISITOR_ID_LENGTH, type Visitor } from '@huojia/contracts';
import { ApiHeader } from '@nestjs/swagger';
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

/** Describes the header on a route that calls `visitorOf`. */
export function WithVisitorId(): MethodDecorator {
  return ApiHeader({
    name: VISITOR_HEADER,
    required: false,
    description: 'A random id of the browser, by which views and searches are counted once for each visitor',
  });
}
