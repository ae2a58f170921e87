import { Captcha, CaptchaAnswer, Code, lenient, Rejection, toResult } from '@huojia/contracts';
import { ForShoppers, signedInShopper } from '@huojia/platform/auth';
import { Endpoint, LenientBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Header, Post, Res } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { Blocklist } from '../edge/blocklist';
import { BuyingService, type Accepted, type Unknown } from './buying.service';

const SALE = 'api/activity/auth/sales/:id';

const ACCEPTED = {
  queued: { code: Code.queued, message: 'Queued' },
  'already-ordered': { code: Code.alreadyOrdered, message: 'You already have an order in this sale' },
};

const UNKNOWN = {
  code: Code.unavailable,
  message:
    'The outcome is unknown: your order may have been placed. Send the attempt again to find out. It never makes a second order',
  data: { outcome: 'unknown' },
  ok: false,
};

const BLOCKED = new Rejection('This address may not take part in sales', Code.notAllowed);

function answer(reply: FastifyReply, outcome: Captcha | Accepted | Unknown | Rejection): object {
  if (outcome instanceof Rejection) reply.status(outcome.httpStatus);
  else if ('orderId' in outcome)
    return { ...ACCEPTED[outcome.outcome], data: { orderId: outcome.orderId }, ok: false };
  else if ('outcome' in outcome) {
    reply.status(Code.unavailable);
    return UNKNOWN;
  }
  return toResult(outcome);
}

@Controller(SALE)
export class BuyingController {
  constructor(
    private readonly buying: BuyingService,
    private readonly blocklist: Blocklist,
    { httpAdapter }: HttpAdapterHost,
  ) {
    // A well-formed attempt skips Nest's pipeline of promises, which costs more than the gate does.
    httpAdapter
      .getInstance<FastifyInstance>()
      .addHook<{ Params: { id: string } }>('preHandler', (request, reply, proceed) => {
        const isAttempt = request.routeOptions.url === `/${SALE}/buy`;
        const id = isAttempt ? lenient.id.safeParse(request.params.id).data : undefined;
        const captcha = id === undefined ? undefined : CaptchaAnswer.safeParse(request.body ?? {}).data;
        if (id === undefined || !captcha) proceed();
        else this.buy(id, captcha, reply).then((body) => void reply.send(body), proceed);
      });
  }

  @Post('buy')
  @ForShoppers()
  @Endpoint(
    '211 with a new order, or 212 with the one that the shopper has. Else 210, 213, 214 or 217. A 503 with `data.outcome` "unknown" may have ordered: repeat it',
    {
      data: z.object({ orderId: z.string() }),
    },
  )
  async buy(
    @ValidParam('id', lenient.id) id: number,
    @LenientBody(CaptchaAnswer) captcha: CaptchaAnswer,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<object> {
    return answer(
      reply,
      this.checkAddress(reply) ?? (await this.buying.buy(id, signedInShopper(reply.request).id, captcha)),
    );
  }

  @Get('captcha')
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint(
    "A captcha for one attempt within two minutes, in place of the shopper's last. Else 212, 213 or 214",
    { data: Captcha },
  )
  async captcha(
    @ValidParam('id', lenient.id) id: number,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<object> {
    return answer(
      reply,
      this.checkAddress(reply) ?? (await this.buying.captcha(id, signedInShopper(reply.request).id)),
    );
  }

  private checkAddress({ request }: FastifyReply): Rejection | undefined {
    return this.blocklist.holds(() => request.ip) ? BLOCKED : undefined;
  }
}
