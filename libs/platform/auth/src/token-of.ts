import type { FastifyRequest } from 'fastify';

/** gmall clients send the header `token`, and others `Authorization: Bearer`. */
export function tokenOf({ headers: { token, authorization } }: FastifyRequest): string | undefined {
  return typeof token === 'string' && token !== '' ? token : authorization?.replace(/^Bearer +/i, '');
}
