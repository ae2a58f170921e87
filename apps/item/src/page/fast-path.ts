import { visitorOf } from '@huojia/platform/nest';
import type { FastifyInstance } from 'fastify';
import { JSON_CONTENT_TYPE } from './page.controller';
import type { PageService } from './page.service';

const PAGE_ROUTE = '/api/item/:skuId';

/**
 * Serves item pages that are in memory from a Fastify hook, and passes all other requests on to `PageController`. Nest's
 * pipeline of guards and pipes would cost more than everything else that a cached page needs.
 */
export function installFastPath(server: FastifyInstance, pages: PageService): void {
  server.addHook<{ Params: { skuId: string } }>('onRequest', (request, reply, next) => {
    const json =
      request.routeOptions.url === PAGE_ROUTE &&
      pages.viewIfInMemory(request.params.skuId, visitorOf(request));
    if (json) void reply.type(JSON_CONTENT_TYPE).send(json);
    else next();
  });
}
