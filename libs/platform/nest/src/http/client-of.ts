import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { isIPv4 } from 'node:net';

/** A provider commonly gives one home a /56, in which it may use any address. */
const IPV6_PREFIX_BYTES = 7;

/** What counts as one client wherever use is bounded: an IPv4 address, or an IPv6 /56. */
export function networkOf(address: string | undefined): string {
  // A socket that has closed has no address.
  if (address === undefined) return '';
  if (isIPv4(address) || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv4') return parsed.toString();
  return `${Buffer.from(parsed.toByteArray().slice(0, IPV6_PREFIX_BYTES)).toString('hex')}/56`;
}

/** Fastify works `ip` out again from the proxies' headers at each use. */
const clients = new WeakMap<FastifyRequest, string>();

/** Visitor ids and tokens are the client's own choice, so only its address tells one client from another. */
export function clientOf(request: FastifyRequest): string {
  let client = clients.get(request);
  if (client === undefined) clients.set(request, (client = networkOf(request.ip)));
  return client;
}
