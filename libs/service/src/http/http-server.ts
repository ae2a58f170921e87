import { Refusal } from '@huojia/model';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { staffOf } from '../auth/staff-access';
import { observeRequest } from '../observing/observe-request';
import type { ServiceSettings } from '../running/settings';
import { REQUEST_ID_HEADER, requestIdFrom, withTimeLimit } from '../running/work-context';
import { BadInput } from './endpoint';
import { MAX_BODY_BYTES, NO_SUCH_ROUTE, refuse } from './envelope.filter';

/** A shopper's id of 64 characters, percent-encoded. */
const MAX_PATH_PART = 800;

export function createHttpServer(settings: ServiceSettings): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    trustProxy: settings.TRUSTED_PROXIES,
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: MAX_PATH_PART },
    genReqId: (request: IncomingMessage) => requestIdFrom(request.headers[REQUEST_ID_HEADER]),
    // The router's own errors reach no filter, and would go out without the envelope.
    frameworkErrors: (_error: FastifyError, _request: FastifyRequest, reply: FastifyReply) =>
      refuse(reply, new Refusal('path: has a part that is too long or is not percent-encoded UTF-8')),
  });
  const server = adapter.getInstance<FastifyInstance>();
  readBodiesAsJson(server);

  server.addHook('onRequest', (request, reply, proceed) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    // Refused here, so that no body is read for a route that does not exist.
    if (request.is404) refuse(reply, NO_SUCH_ROUTE);
    else proceed();
  });
  // After the body is read, so that a slow sender does not use up the deadline.
  server.addHook('preHandler', (request, _reply, proceed) => {
    const staff = staffOf(request);
    withTimeLimit(settings.REQUEST_DEADLINE_MS, proceed, {
      requestId: request.id,
      actor: staff && `${staff.kind}:${staff.name}`,
    });
  });
  server.addHook('onResponse', (request, reply, proceed) => {
    observeRequest(request, reply);
    proceed();
  });
  return adapter;
}

/** Whatever its content type says: `curl -d` calls JSON a form, and axios labels an empty body as JSON. */
function readBodiesAsJson(server: FastifyInstance): void {
  const parseJson = server.getDefaultJsonParser('remove', 'remove');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, body, done) => {
    if (body.length === 0) done(null, undefined);
    // A Chinese Windows console sends GBK, which would be searched for or saved as U+FFFD.
    else if (!isUtf8(body)) done(new BadInput('body: is not UTF-8'));
    else
      void parseJson(request, body.toString(), (error, value) =>
        done(error && new BadInput('body: is not valid JSON'), value),
      );
  });
}
