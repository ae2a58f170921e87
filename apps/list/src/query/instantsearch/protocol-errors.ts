import type { Result } from '@huojia/contracts';
import { HttpStatus } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';

const PROTOCOL_PATH = '/1/indexes/';

/**
 * Turns a rejection's envelope into the protocol's error, with an HTTP error status, because clients treat any other
 * response as results. It is a hook, since errors such as malformed JSON arise before any controller or filter runs.
 * The platform's own hook has worded the envelope by then.
 */
export function sendProtocolErrors(server: FastifyInstance): void {
  server.addHook('preSerialization', (request, reply, payload, done) => {
    const result = payload as Result<unknown> | null | undefined;
    if (result?.ok !== false || !request.url.startsWith(PROTOCOL_PATH)) {
      done(null, payload);
      return;
    }
    const status = Math.max(result.code, HttpStatus.BAD_REQUEST);
    void reply.status(status);
    done(null, { message: result.message, status, errors: result.errors });
  });
}
