import { expandUrlTemplate, type SaleOrder } from '@huojia/contracts';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { createSigner } from 'fast-jwt';
import type { Settings } from '../settings';

/** Makes the link to the shop's payment page. Its reference is a JWT, so that the shopper cannot change what is owed. */
@Injectable()
export class PaymentLinks {
  private readonly link?: { template: string; sign: (claims: object) => string };

  constructor(@Inject(SETTINGS) { PAYMENT_URL: template, PAYMENT_SECRET: key }: Settings) {
    if (!template) return;
    if (!key) throw new Error('Bad settings: PAYMENT_URL needs PAYMENT_SECRET.');
    // With no time of issue, an order's link is the same each time that it is read.
    this.link = {
      template,
      sign: createSigner({ key, algorithm: 'HS256', aud: 'payment', noTimestamp: true }),
    };
  }

  /** Only a placed order has a link. */
  urlFor({ orderId, saleId, price, payBy }: SaleOrder, shopperId: string, skuId: number): string | undefined {
    if (!this.link || payBy === undefined) return undefined;
    const exp = Math.floor(Date.parse(payBy) / 1000);
    const reference = this.link.sign({ sub: shopperId, orderId, saleId, skuId, price, exp });
    return expandUrlTemplate(this.link.template, { reference, orderId });
  }
}
