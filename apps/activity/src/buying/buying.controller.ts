import { Captcha, CaptchaAnswer, Code, lenient, resultOf } from '@huojia/contracts';
import { CurrentShopper, ForShoppers, type Shopper } from '@huojia/platform/auth';
import { Endpoint, LenientBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Header, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { BUY_PATH } from './buy-fast-path';
import { toBuyingResponse } from './buying-response';
import { BuyingService } from './buying.service';

const OrderReference = z.object({ orderId: z.string() }).meta({ id: 'OrderReference' });
const UNKNOWN_OUTCOME = {
  description: 'A dependency is down. If `data.outcome` is "unknown", there may be an order',
  body: resultOf(z.object({ outcome: z.literal('unknown') })),
};

@Controller()
export class BuyingController {
  constructor(private readonly buying: BuyingService) {}

  /** This declares the route, its guard and its validation errors. `addBuyFastPath` serves the well-formed requests. */
  @Post(BUY_PATH)
  @ForShoppers()
  @Endpoint(
    "Tries to buy a unit. Code 211 has a new order's id, and 212 the id of the shopper's existing order. The rejections are 210, 213, 214 and 217. " +
      'After a 503 whose `data.outcome` is "unknown" there may be an order, so repeat the request',
    { data: OrderReference, errors: { [Code.unavailable]: UNKNOWN_OUTCOME } },
  )
  async buy(
    @ValidParam('id', lenient.id) id: number,
    @LenientBody(CaptchaAnswer) captcha: CaptchaAnswer,
    @CurrentShopper() shopper: Shopper,
    @Req() request: FastifyRequest,
  ): Promise<object> {
    return toBuyingResponse(await this.buying.buy(id, shopper.id, request.ip, captcha));
  }

  @Get('api/activity/auth/sales/:id/captcha')
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint(
    "Returns a captcha for one attempt within two minutes, which replaces the shopper's previous one. Code 212 has the id of the shopper's existing order, and the rejections are 213 and 214",
    { data: Captcha.or(OrderReference) },
  )
  async issueCaptcha(
    @ValidParam('id', lenient.id) id: number,
    @CurrentShopper() shopper: Shopper,
    @Req() request: FastifyRequest,
  ): Promise<object> {
    return toBuyingResponse(await this.buying.issueCaptcha(id, shopper.id, request.ip));
  }
}
