import { serialize } from 'cookie';
import type { FastifyReply } from 'fastify';

/** Sets an HTTP-only cookie. Its path is the root, because the gateway mounts the routes under several prefixes. */
export function setCookie(reply: FastifyReply, name: string, value: string, maxAgeSeconds: number): void {
  const secure = reply.request.protocol === 'https';
  reply.header(
    'set-cookie',
    serialize(name, value, { path: '/', httpOnly: true, sameSite: 'strict', secure, maxAge: maxAgeSeconds }),
  );
}
