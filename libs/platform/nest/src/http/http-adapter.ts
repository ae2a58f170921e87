import { NO_SUCH_ROUTE, Rejection, toResult, wordErrors } from '@huojia/contracts';
import { languageOf, problem } from '@huojia/messages';
import { staffOf } from '@huojia/platform/auth';
import {
  log,
  REQUEST_ID_HEADER,
  requestIdFrom,
  withDeadline,
  type ServiceSettings,
} from '@huojia/platform/runtime';
import type { NestApplicationOptions } from '@nestjs/common';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { observeRequest } from '../metrics/observe-request';
import { BadInputError } from './endpoint';
import { MAX_BODY_BYTES, sendRejection, finishErrorResponses } from './envelope.filter';
import { idempotencyOf } from './idempotency-key';

/** Long enough for a shopper's id of 64 characters when it is percent-encoded. */
const MAX_PARAM_LENGTH = 800;

export const APPLICATION_OPTIONS: NestApplicationOptions = {
  logger: {
    log: (message: unknown) => log.debug(String(message)),
    warn: (message: unknown) => log.warn(String(message)),
    error: (message: unknown) => log.error(String(message)),
  },
  // The adapter has its own parser.
  bodyParser: false,
  abortOnError: false,
};

/** Fastify, with our limits and body parser, and with a request id, a deadline and a log line for each request. */
export function createHttpAdapter(settings: ServiceSettings): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    trustProxy: settings.TRUSTED_PROXIES,
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: MAX_PARAM_LENGTH },
    genReqId: (request: IncomingMessage) => requestIdFrom(request.headers[REQUEST_ID_HEADER]),
    frameworkErrors: rejectBadPath,
  });
  const server = adapter.getInstance<FastifyInstance>();
  readBodiesAsJson(server);
  finishErrorResponses(server);

  server.addHook('onRequest', (request, reply, next) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    // Rejected here, so that no body is read for a route that does not exist.
    if (request.is404) sendRejection(reply, NO_SUCH_ROUTE);
    else next();
  });
  // The deadline starts after the body is read, so that a slow sender does not use it up.
  server.addHook('preHandler', (request, _reply, next) => {
    const staff = staffOf(request);
    withDeadline(settings.REQUEST_DEADLINE_MS, next, {
      requestId: request.id,
      actor: staff ? `${staff.kind}:${staff.name}` : undefined,
      language: languageOf(request.headers['accept-language']),
      idempotency: idempotencyOf(request, settings.INNER_KEY),
    });
  });
  server.addHook('onResponse', (request, reply, next) => {
    observeRequest(request, reply);
    next();
  });
  return adapter;
}

/** The router's own errors reach no filter or hook, and would go out with no envelope and in English. */
function rejectBadPath(_error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const rejection = new Rejection(problem('http.badPath', {}, 'path'));
  const language = languageOf(request.headers['accept-language']);
  void reply
    .status(rejection.httpStatus)
    .send({ ...toResult(rejection), ...wordErrors(rejection.problems, language) });
}

/** Ignores the content type, because `curl -d` labels JSON as a form, and axios labels an empty body as JSON. */
function readBodiesAsJson(server: FastifyInstance): void {
  // The two arguments remove `__proto__` and `constructor.prototype` from a body, against prototype pollution.
  const parseJson = server.getDefaultJsonParser('remove', 'remove');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, body, done) => {
    if (body.length === 0) done(null, undefined);
    // A Chinese Windows console sends GBK, which would be searched for or saved as U+FFFD.
    else if (!isUtf8(body)) done(new BadInputError(problem('http.notUtf8', {}, 'body')));
    else
      void parseJson(request, body.toString(), (error, value) =>
        done(error && new BadInputError(problem('http.notJson', {}, 'body')), value),
      );
  });
}
