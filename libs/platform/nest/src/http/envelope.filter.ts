import { Code, NO_SUCH_ROUTE, Rejection, toResult, type Result } from '@huojia/contracts';
import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { BadInputError } from './endpoint';

export const MEGABYTE = 1024 * 1024;
export const MAX_BODY_BYTES = MEGABYTE;

/** Sends every thrown error in the same envelope as any other response. */
@Catch()
export class EnvelopeFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    sendRejection(reply, toRejection(error, reply.request));
  }
}

export function sendRejection(reply: FastifyReply, rejection: Rejection): void {
  void reply.status(rejection.httpStatus).send(toResult(rejection));
}

/** Gives a response whose code is an HTTP status, such as 429, that status too, whichever route returns it. */
export function setStatusFromCode(server: FastifyInstance): void {
  server.addHook('preSerialization', (_request, reply, payload, done) => {
    const { ok, code } = (payload ?? {}) as Partial<Result<unknown>>;
    if (ok === false && code !== undefined && code >= 400) void reply.status(code);
    done(null, payload);
  });
}

function toRejection(error: unknown, request: FastifyRequest): Rejection {
  const requestId = request.id;
  if (error instanceof BadInputError) return new Rejection(error.message);
  if (error instanceof DependencyUnavailableError) {
    log.warn(
      { requestId, cause: error.cause instanceof Error ? error.cause.message : undefined },
      error.message,
    );
    return new Rejection(`${error.message}; try again shortly`, Code.unavailable);
  }
  if (error instanceof HttpException && error.getStatus() < 500) {
    const status = error.getStatus();
    if (status === Code.tooLarge) {
      const megabytes = request.routeOptions.bodyLimit / MEGABYTE;
      return new Rejection(`body: must be at most ${megabytes} MB`, Code.tooLarge);
    }
    if (status === Code.noSuchRoute) return NO_SUCH_ROUTE;
    return new Rejection(error.message);
  }
  log.error({ requestId, err: error }, 'A request failed');
  return new Rejection(`Something went wrong; the log has it under request ${requestId}`, Code.internalError);
}
