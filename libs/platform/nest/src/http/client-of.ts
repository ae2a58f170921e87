import { networkOf } from '@huojia/platform/runtime';
import type { FastifyRequest } from 'fastify';

/** A cache, because Fastify parses the proxies' headers again on each read of `request.ip`. */
const clients = new WeakMap<FastifyRequest, string>();

/** Identifies a client by its address, because it can choose its own visitor ids and tokens. */
export function clientOf(request: FastifyRequest): string {
  let client = clients.get(request);
  if (client === undefined) {
    client = networkOf(request.ip);
    clients.set(request, client);
  }
  return client;
}
