import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { createHmac, createSecretKey, type KeyObject } from 'node:crypto';
import type { Settings } from '../settings';

export const epochOf = (ticket: string): number => parseInt(ticket);

export function parseOrderId(orderId: string): { saleId: number; ticket: string } | undefined {
  const [, saleId, ticket] = /^(\d{1,15})-(\d{1,10}-\d{1,15})-[\da-f]{16}$/.exec(orderId) ?? [];
  return ticket === undefined ? undefined : { saleId: Number(saleId), ticket };
}

/** `sale-epoch-number-signature`. The signature covers the shopper, so an id shows its owner even when nothing is stored. */
@Injectable()
export class OrderIds {
  private readonly key: KeyObject;

  constructor(@Inject(SETTINGS) settings: Settings) {
    this.key = createSecretKey(createHmac('sha256', settings.INNER_KEY).update('order ids').digest());
  }

  of(saleId: number, ticket: string, shopperId: string): string {
    const signature = createHmac('sha256', this.key).update(`${saleId} ${ticket} ${shopperId}`).digest('hex');
    return `${saleId}-${ticket}-${signature.slice(0, 16)}`;
  }
}
