import { Code, NO_SUCH_ROUTE, Rejection, toResult, wordErrors, type Result } from '@huojia/contracts';
import { languageOf, problem } from '@huojia/messages';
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

/** Whichever route returns an error, this words it in the caller's language, and makes a code such as 429 the status too. */
export function finishErrorResponses(server: FastifyInstance): void {
  server.addHook('preSerialization', (request, reply, payload, done) => {
    const result = payload as Result<unknown> | null | undefined;
    if (result?.ok !== false) {
      done(null, payload);
      return;
    }
    if (result.code >= 400) void reply.status(result.code);
    const language = languageOf(request.headers['accept-language']);
    void reply.header('vary', 'accept-language');
    done(null, language === 'en' ? result : { ...result, ...wordErrors(result.errors ?? [], language) });
  });
}

function toRejection(error: unknown, request: FastifyRequest): Rejection {
  const requestId = request.id;
  if (error instanceof BadInputError) return error.rejection;
  if (error instanceof DependencyUnavailableError) {
    log.warn(
      { requestId, cause: error.cause instanceof Error ? error.cause.message : undefined },
      error.message,
    );
    return new Rejection(error.problem, Code.unavailable);
  }
  if (error instanceof HttpException && error.getStatus() < 500) {
    const status = error.getStatus();
    if (status === Code.tooLarge) {
      const megabytes = request.routeOptions.bodyLimit / MEGABYTE;
      return new Rejection(problem('http.tooLarge', { megabytes }, 'body'), Code.tooLarge);
    }
    if (status === Code.noSuchRoute) return NO_SUCH_ROUTE;
    return new Rejection(problem('input.invalid', { detail: error.message }));
  }
  log.error({ requestId, err: error }, 'A request failed');
  return new Rejection(problem('server.failed', { requestId }), Code.internalError);
}
