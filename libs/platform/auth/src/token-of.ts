import type { FastifyRequest } from 'fastify';

/** Reads the header `token`, which gmall clients send, or else `Authorization: Bearer`. */
export function tokenOf({ headers: { token, authorization } }: FastifyRequest): string | undefined {
  return typeof token === 'string' && token !== '' ? token : authorization?.replace(/^Bearer +/i, '');
}
