import { Refusal, toResult } from '@huojia/model';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { audienceOf, checkInnerKey, checkStaff, staffOf } from '../auth/access';
import { checkShopper, SHOPPER } from '../auth/shopper-access';
import { ShopperTokens } from '../auth/shopper-token';
import { observeRequest } from '../observing/observe-request';
import type { ServiceSettings } from '../running/settings';
import { REQUEST_ID_HEADER, requestIdFrom, withTimeLimit } from '../running/work-context';
import { BadInput } from './endpoint';
import { MAX_BODY_BYTES, NO_SUCH_ROUTE } from './envelope.filter';

/** A shopper's id of 64 characters, percent-encoded. */
const MAX_PATH_PART = 800;

export function createHttpServer(settings: ServiceSettings, openRoutes: readonly string[]): FastifyAdapter {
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
  server.decorateRequest(SHOPPER, null);
  const shopperTokens = settings.SHOPPER_JWT_SECRET
    ? new ShopperTokens(settings.SHOPPER_JWT_SECRET)
    : undefined;

  // Before the body is read, so that a stranger cannot make us parse one.
  server.addHook('onRequest', (request, reply, proceed) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    const audience = audienceOf(request.routeOptions.url ?? '', openRoutes);
    const decide = (refusal: Refusal | undefined): void => (refusal ? refuse(reply, refusal) : proceed());
    // HEAD runs a GET's handler, and some of gmall's guarded GETs make changes.
    if (request.is404 || (request.method === 'HEAD' && audience !== 'anyone')) decide(NO_SUCH_ROUTE);
    else if (audience === 'shopper') {
      const verdict = checkShopper(request, shopperTokens);
      if (verdict instanceof Promise) verdict.then(decide, proceed);
      else decide(verdict);
    } else if (audience === 'staff') {
      withTimeLimit(settings.REQUEST_DEADLINE_MS, () => checkStaff(request, settings), {
        requestId: request.id,
      }).then(decide, proceed);
    } else decide(audience === 'inner' ? checkInnerKey(request, settings) : undefined);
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

function refuse(reply: FastifyReply, refusal: Refusal): void {
  void reply.status(refusal.httpStatus).send(toResult(refusal));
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
