import { ErrorDetail, ErrorResult, type Result } from '@huojia/contracts';
import { HttpStatus } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

const PROTOCOL_PATH = '/1/';

const ProtocolError = z
  .object({ message: z.string(), status: z.int(), errors: z.array(ErrorDetail).optional() })
  .meta({ id: 'InstantSearchError' });

/** An error that arises in the gateway has the usual envelope. */
const body = ProtocolError.or(ErrorResult);
export const PROTOCOL_ERRORS = {
  400: { description: 'Bad input', body },
  404: { description: 'There is no such route', body },
  413: { description: 'The body is too large', body },
  429: { description: 'Too many requests', body },
  500: { description: 'An unexpected error', body },
  503: { description: 'A dependency is down or slow', body },
};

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
