/** `epoch-number`. Redis assigns it when it reserves a unit, and it becomes part of the order's id. */
export type ReservationId = string;

export const epochOf = (reservationId: ReservationId): number => parseInt(reservationId);

/** A shopper who holds a unit of a sale. */
export interface Buyer {
  shopperId: string;
  reservationId: ReservationId;
}

/** Redis has no usable state for the sale, so it must be built from MySQL. The value is also a metric's label. */
export const STATE_MISSING = 'no-gate';

export type RejectionReason =
  'rate-limited' | 'not-started' | 'ended' | 'withdrawn' | 'sold-out' | 'wrong-captcha';

/** What Redis replies to an attempt to buy. The shopper holds a unit when there is a reservation id. */
export type AttemptReply =
  | [outcome: 'queued' | 'already-ordered', reservationId: ReservationId]
  | [outcome: RejectionReason | typeof STATE_MISSING];

/** What Redis replies to a request for a captcha. */
export type CaptchaReply = AttemptReply | [outcome: 'allowed'];
