import { Code, Rejection, type Captcha, type CaptchaAnswer } from '@huojia/contracts';
import { createCaptcha, formatCaptchaSolution } from '@huojia/platform/auth';
import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { Counter } from 'prom-client';
import { OrderIds } from '../orders/order-ids';
import { SaleReads } from '../sales/sale-reads';
import { noSuchSale } from '../sales/stored-sale';
import { Gate, OutcomeUnknown, type Turned, type Verdict } from './gate';
import { GateKeeper } from './gate-keeper';
import { IntentRelay } from './intent-relay';

const REFUSALS: Record<Turned, Rejection> = {
  'rate-limited': new Rejection('Too many attempts; wait a moment', Code.rateLimited),
  'not-started': new Rejection('The sale has not started', Code.saleNotStarted),
  ended: new Rejection('The sale has ended', Code.saleEnded),
  // Clients know this code already, and stop trying at it.
  withdrawn: new Rejection('The goods have been taken off the shelf', Code.saleEnded),
  'sold-out': new Rejection('The sale is sold out', Code.soldOut),
  'wrong-captcha': new Rejection(
    'answer: is wrong, or its captcha has expired or been used. Get a new one',
    Code.wrongCaptcha,
  ),
};

const attempts = new Counter({
  name: 'huojia_buy_attempts_total',
  help: 'Attempts to buy, by what the gate said',
  labelNames: ['outcome'],
});

export interface Accepted {
  outcome: 'queued' | 'already-ordered';
  orderId: string;
}

export interface Unknown {
  outcome: 'unknown';
}

@Injectable()
export class BuyingService {
  constructor(
    private readonly gate: Gate,
    private readonly keeper: GateKeeper,
    private readonly sales: SaleReads,
    private readonly relay: IntentRelay,
    private readonly orderIds: OrderIds,
  ) {}

  async buy(
    saleId: number,
    shopperId: string,
    { captchaId = '', answer = '' }: CaptchaAnswer,
  ): Promise<Accepted | Unknown | Rejection> {
    let verdict: Verdict<never> | Rejection;
    try {
      verdict = await this.atGate(saleId, () =>
        this.gate.attempt(saleId, shopperId, formatCaptchaSolution(captchaId, answer)),
      );
    } catch (error) {
      if (!(error instanceof OutcomeUnknown)) throw error;
      log.warn({ saleId, err: error.cause }, error.message);
      attempts.inc({ outcome: 'unknown' });
      return { outcome: 'unknown' };
    }
    if (verdict instanceof Rejection) return verdict;
    attempts.inc({ outcome: verdict[0] });
    if (verdict[0] === 'queued') this.relay.wake(saleId);
    return this.explain(saleId, shopperId, verdict);
  }

  async captcha(saleId: number, shopperId: string): Promise<Captcha | Accepted | Rejection> {
    const verdict = await this.atGate(saleId, () => this.gate.admitToCaptcha(saleId, shopperId));
    if (verdict instanceof Rejection) return verdict;
    if (verdict[0] !== 'admitted') return this.explain(saleId, shopperId, verdict as Verdict<never>);
    const { captcha, solution: proof } = createCaptcha();
    await this.gate.keepCaptcha(saleId, shopperId, proof);
    return captcha;
  }

  /** MySQL is asked only when there is no gate. */
  private async atGate<Good>(
    saleId: number,
    ask: () => Promise<Verdict<Good>>,
  ): Promise<Verdict<Good> | Rejection> {
    const verdict = await ask();
    if (verdict[0] !== 'no-gate') return verdict;
    const sale = await this.sales.recent(saleId);
    if (!sale) return noSuchSale(saleId);
    if (sale.endTime <= new Date()) return REFUSALS.ended;
    await this.keeper.reopen(saleId);
    return ask();
  }

  private explain(saleId: number, shopperId: string, verdict: Verdict<never>): Accepted | Rejection {
    if (verdict.length === 2)
      return { outcome: verdict[0], orderId: this.orderIds.of(saleId, verdict[1], shopperId) };
    const [outcome] = verdict;
    if (outcome === 'no-gate') throw new DependencyUnavailableError('the sale, whose gate is being rebuilt,');
    return REFUSALS[outcome];
  }
}
