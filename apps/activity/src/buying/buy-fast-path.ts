import { CaptchaAnswer, lenient, Rejection } from '@huojia/contracts';
import { languageOf } from '@huojia/messages';
import { signedInShopper } from '@huojia/platform/auth';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { serialiseRejection, toBuyingResponse } from './buying-response';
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
    buying.buy(saleId, signedInShopper(request).id, request.ip, captcha).then((outcome) => {
      if (outcome instanceof Rejection) sendRejection(reply, outcome);
      else void reply.send(toBuyingResponse(outcome));
    }, next);
  });
}

/** Text skips the hook that gives other errors their status and language, so both are set here. */
function sendRejection(reply: FastifyReply, rejection: Rejection): void {
  void reply
    .status(rejection.httpStatus)
    .header('content-type', 'application/json; charset=utf-8')
    .send(serialiseRejection(rejection, languageOf(reply.request.headers['accept-language'])));
}
