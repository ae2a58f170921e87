import { Code, Refusal, toResult, type Result } from '@huojia/model';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { DependencyDown } from '../dependencies/dependency';
import { log } from '../observing/log';
import { BadInput } from './endpoint';

export const MAX_BODY_BYTES = 1024 * 1024;
export const NO_SUCH_ROUTE = new Refusal('There is no such route', Code.noSuchRoute);

@Catch()
export class EnvelopeFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    refuse(reply, explain(error, reply.request.id));
  }
}

export function refuse(reply: FastifyReply, refusal: Refusal): void {
  void reply.status(refusal.httpStatus).send(toResult(refusal));
}

/** Gives a response whose code is an HTTP status, such as 429, that status too, whichever route returns it. */
export function setStatusFromCode(server: FastifyInstance): void {
  server.addHook('preSerialization', (_request, reply, payload, done) => {
    const { ok, code } = (payload ?? {}) as Partial<Result<unknown>>;
    if (ok === false && code !== undefined && code >= 400) void reply.status(code);
    done(null, payload);
  });
}

function explain(error: unknown, requestId: string): Refusal {
  if (error instanceof BadInput) return new Refusal(error.message);
  if (error instanceof DependencyDown) {
    log.warn(
      { requestId, cause: error.cause instanceof Error ? error.cause.message : undefined },
      error.message,
    );
    return new Refusal(`${error.message}; try again shortly`, Code.unavailable);
  }
  if (error instanceof HttpException && error.getStatus() < 500) {
    const status = error.getStatus();
    if (status === Code.tooLarge) return new Refusal('body: must be at most 1 MB', Code.tooLarge);
    if (status === Code.noSuchRoute) return NO_SUCH_ROUTE;
    return new Refusal(error.message);
  }
  log.error({ requestId, err: error }, 'A request failed');
  return new Refusal(`Something went wrong; the log has it under request ${requestId}`, Code.fault);
}
