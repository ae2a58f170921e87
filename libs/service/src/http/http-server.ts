import { toResult, type Refusal } from '@huojia/model';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { IncomingMessage } from 'node:http';
import { audienceOf, checkInnerKey, checkStaff } from '../auth/access';
import { observeRequest } from '../observing/observe-request';
import type { ServiceSettings } from '../running/settings';
import { REQUEST_ID_HEADER, requestIdFrom, withTimeLimit } from '../running/work-context';
import { BadInput } from './endpoint';
import { MAX_BODY_BYTES } from './envelope.filter';

export function createHttpServer(settings: ServiceSettings, openRoutes: readonly string[]): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    trustProxy: settings.TRUSTED_PROXIES,
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    genReqId: (request: IncomingMessage) => requestIdFrom(request.headers[REQUEST_ID_HEADER]),
  });
  const server = adapter.getInstance<FastifyInstance>();
  readBodiesAsJson(server);

  // Before the body is read, so that a stranger cannot make us parse one.
  server.addHook('onRequest', (request, reply, proceed) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    const audience = audienceOf(request.routeOptions.url ?? '', openRoutes);
    const decide = (refusal: Refusal | undefined): void => (refusal ? refuse(reply, refusal) : proceed());
    if (audience === 'staff') checkStaff(request, settings).then(decide, proceed);
    else decide(audience === 'inner' ? checkInnerKey(request, settings) : undefined);
  });
  // After the body is read, so that a slow sender does not use up the deadline.
  server.addHook('preHandler', (request, _reply, proceed) => {
    withTimeLimit(settings.REQUEST_DEADLINE_MS, proceed, request.id);
  });
  server.addHook('onResponse', (request, reply, proceed) => {
    observeRequest(request, reply);
    proceed();
  });
  return adapter;
}

function refuse(reply: FastifyReply, refusal: Refusal): void {
  void reply.status(refusal.httpStatus).send(toResult(refusal));
}

/** Whatever its content type says: `curl -d` calls JSON a form, and axios labels an empty body as JSON. */
function readBodiesAsJson(server: FastifyInstance): void {
  const parseJson = server.getDefaultJsonParser('remove', 'remove');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (request, body, done) => {
    if (body.length === 0) done(null, undefined);
    else
      void parseJson(request, body.toString(), (error, value) =>
        done(error && new BadInput('body: is not valid JSON'), value),
      );
  });
}
