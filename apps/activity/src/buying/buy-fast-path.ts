import { CaptchaAnswer, lenient } from '@huojia/contracts';
import { signedInShopper } from '@huojia/platform/auth';
import type { FastifyInstance } from 'fastify';
import { toBuyingResponse } from './buying-response';
import type { BuyingService } from './buying.service';

export const BUY_PATH = '/api/activity/auth/sales/:id/buy';

/**
 * Serves well-formed attempts to buy from a Fastify hook, because Nest's request pipeline costs more than the
 * reservation does. The route's guard has run by then. A malformed attempt goes on to `BuyingController`.
 */
export function addBuyFastPath(server: FastifyInstance, buying: BuyingService): void {
  server.addHook<{ Params: { id: string } }>('preHandler', (request, reply, next) => {
    const saleId =
      request.routeOptions.url === BUY_PATH ? lenient.id.safeParse(request.params.id).data : undefined;
    const captcha = saleId === undefined ? undefined : CaptchaAnswer.safeParse(request.body ?? {}).data;
    if (saleId === undefined || !captcha) {
      next();
      return;
    }
    buying
      .buy(saleId, signedInShopper(request).id, request, captcha)
      .then((outcome) => void reply.send(toBuyingResponse(outcome)), next);
  });
}
