import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { createHmac, createSecretKey, type KeyObject } from 'node:crypto';
import type { Settings } from '../settings';
import type { Buyer, ReservationId } from './reservation';

export interface OrderRef {
  orderId: string;
  shopperId: string;
}

/** Returns undefined for text that does not have the form of an order id. It does not check the signature. */
export function parseOrderId(orderId: string): { saleId: number; reservationId: ReservationId } | undefined {
  const [, saleId, reservationId] = /^(\d{1,15})-(\d{1,10}-\d{1,15})-[\da-f]{16}$/.exec(orderId) ?? [];
  return reservationId === undefined ? undefined : { saleId: Number(saleId), reservationId };
}

export function toBuyer({ orderId, shopperId }: OrderRef): Buyer {
  return { shopperId, reservationId: parseOrderId(orderId)?.reservationId ?? '' };
}

/**
 * Derives an order's id, `sale-epoch-number-signature`, from its reservation. The signature covers the shopper's id, so
 * an order id proves who owns it even before the order is stored.
 */
@Injectable()
export class OrderIdSigner {
  private readonly key: KeyObject;

  constructor(@Inject(SETTINGS) settings: Settings) {
    this.key = createSecretKey(createHmac('sha256', settings.INNER_KEY).update('order ids').digest());
  }

  sign(saleId: number, reservationId: ReservationId, shopperId: string): string {
    const signature = createHmac('sha256', this.key)
      .update(`${saleId} ${reservationId} ${shopperId}`)
      .digest('hex');
    return `${saleId}-${reservationId}-${signature.slice(0, 16)}`;
  }
}
