import { Code, Rejection, type Captcha, type CaptchaAnswer } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { createCaptcha, formatCaptchaSolution, WRONG_CAPTCHA } from '@huojia/platform/auth';
import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { Counter } from 'prom-client';
import { BlocklistService } from '../blocklist/blocklist.service';
import { ReservationSyncService } from '../reconciler/reservation-sync.service';
import { OrderIdSigner } from '../reservations/order-ids';
import {
  STATE_MISSING,
  type AttemptReply,
  type CaptchaReply,
  type RejectionReason,
} from '../reservations/reservation';
import { ReservationOutbox } from '../reservations/reservation-outbox';
import { OutcomeUnknownError, ReservationsService } from '../reservations/reservations.service';
import { SaleCache } from '../sales/sale-cache';
import { noSuchSale } from '../sales/sale-response';
import type { AcceptedAttempt, UnknownOutcome } from './buying-response';

const BLOCKED = new Rejection(problem('buy.blocked', {}), Code.notAllowed);

const REJECTIONS: Record<RejectionReason, Rejection> = {
  'rate-limited': new Rejection(problem('buy.tooManyAttempts', {}), Code.rateLimited),
  'not-started': new Rejection(problem('buy.notStarted', {}), Code.saleNotStarted),
  ended: new Rejection(problem('buy.ended', {}), Code.saleEnded),
  // A withdrawal has the code of an ended sale, because existing clients stop retrying at that code.
  withdrawn: new Rejection(problem('buy.withdrawn', {}), Code.saleEnded),
  'sold-out': new Rejection(problem('buy.soldOut', {}), Code.soldOut),
  'wrong-captcha': WRONG_CAPTCHA,
};

const attempts = new Counter({
  name: 'huojia_buy_attempts_total',
  help: 'Attempts to buy, by outcome',
  labelNames: ['outcome'],
});

/** Handles shoppers' attempts to buy and their requests for captchas. It reads MySQL only if Redis lacks the sale. */
@Injectable()
export class BuyingService {
  constructor(
    private readonly blocklist: BlocklistService,
    private readonly reservations: ReservationsService,
    private readonly reservationOutbox: ReservationOutbox,
    private readonly reservationSync: ReservationSyncService,
    private readonly sales: SaleCache,
    private readonly orderIds: OrderIdSigner,
  ) {}

  async buy(
    saleId: number,
    shopperId: string,
    address: string,
    { captchaId = '', answer = '' }: CaptchaAnswer,
  ): Promise<AcceptedAttempt | UnknownOutcome | Rejection> {
    if (this.blocklist.isBlocked(address)) return BLOCKED;
    let reply: AttemptReply | Rejection;
    try {
      reply = await this.retryIfStateMissing(saleId, () =>
        this.reservations.reserve(saleId, shopperId, address, formatCaptchaSolution(captchaId, answer)),
      );
    } catch (error) {
      if (!(error instanceof OutcomeUnknownError)) throw error;
      log.warn({ saleId, err: error.cause }, error.message);
      attempts.inc({ outcome: 'unknown' });
      return { outcome: 'unknown' };
    }
    if (reply instanceof Rejection) return reply;
    const [outcome] = reply;
    attempts.inc({ outcome });
    if (outcome === 'queued') this.reservationOutbox.markPending(saleId);
    return this.toOutcome(saleId, shopperId, reply);
  }

  /** A shopper who has an order already gets that order instead of a captcha. */
  async issueCaptcha(
    saleId: number,
    shopperId: string,
    address: string,
  ): Promise<Captcha | AcceptedAttempt | Rejection> {
    if (this.blocklist.isBlocked(address)) return BLOCKED;
    const reply = await this.retryIfStateMissing(saleId, () =>
      this.reservations.checkCaptchaRequest(saleId, shopperId),
    );
    if (reply instanceof Rejection) return reply;
    if (reply[0] !== 'allowed') return this.toOutcome(saleId, shopperId, reply);
    const { captcha, solution } = createCaptcha();
    await this.reservations.saveCaptcha(saleId, shopperId, solution);
    return captcha;
  }

  /** Calls Redis. If it has no state for a sale that has not ended, this builds the state and calls once more. */
  private async retryIfStateMissing<Reply extends CaptchaReply>(
    saleId: number,
    callRedis: () => Promise<Reply>,
  ): Promise<Reply | Rejection> {
    const reply = await callRedis();
    if (reply[0] !== STATE_MISSING) return reply;
    const sale = await this.sales.findById(saleId);
    if (!sale) return noSuchSale(saleId);
    if (sale.endTime <= new Date()) return REJECTIONS.ended;
    await this.reservationSync.syncSingleFlight(saleId);
    return callRedis();
  }

  private toOutcome(saleId: number, shopperId: string, reply: AttemptReply): AcceptedAttempt | Rejection {
    if (reply.length === 2) {
      const [outcome, reservationId] = reply;
      return { outcome, orderId: this.orderIds.sign(saleId, reservationId, shopperId) };
    }
    const [reason] = reply;
    if (reason === STATE_MISSING)
      throw new DependencyUnavailableError(
        'redis',
        new Error("the sale's reservation state is being rebuilt"),
      );
    return REJECTIONS[reason];
  }
}
