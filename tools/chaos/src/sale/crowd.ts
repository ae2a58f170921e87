import { Code, type SaleOrder } from '@huojia/contracts';
import type { SeededRandom } from '@huojia/platform/runtime';
import type { ShopApi } from '@huojia/testkit/scratch-shop';
import { Semaphore } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';

const AT_ONCE = 300;
const RETRY_MS = 250;
const PATIENCE_MS = 180_000;
const NO_ANSWER = 0;
const WORTH_RETRYING: readonly number[] = [NO_ANSWER, Code.unavailable, Code.rateLimited];

/** Shoppers who click several times at once, at either copy, and keep on until they have an order or are told no. */
export class Crowd {
  /** The order that each was shown as placed. */
  readonly promised = new Map<string, string>();
  readonly counts = { clicks: 0, retried: 0, failedOrders: 0 };
  readonly surprises = new Set<string>();
  private readonly room = new Semaphore(AT_ONCE);
  private arrived = 0;

  constructor(
    private readonly api: ShopApi,
    private readonly sale: { id: number; urls: readonly string[]; tokenOf: (shopperId: string) => string },
    private readonly random: SeededRandom,
    private readonly signal: AbortSignal,
  ) {}

  /** So many more arrive over that time. Resolves when all of them have left. */
  async admit(count: number, overMs: number): Promise<void> {
    const visit = async (shopperId: string, delayMs: number): Promise<void> => {
      await sleep(delayMs);
      await this.room.acquire();
      await this.shop(shopperId).finally(() => this.room.release());
    };
    await Promise.all(
      Array.from({ length: count }, () => visit(`shopper-${this.arrived++}`, this.random.int(0, overMs))),
    );
  }

  private async shop(shopperId: string): Promise<void> {
    const token = this.sale.tokenOf(shopperId);
    const giveUpAt = performance.now() + PATIENCE_MS;
    let orderId: string | undefined;
    for (let turn = 0; performance.now() < giveUpAt && !this.signal.aborted; turn++) {
      if (turn > 0) await sleep(RETRY_MS);
      if (orderId === undefined) {
        const clicks = await Promise.all(
          Array.from({ length: this.random.int(1, 3) }, () =>
            this.ask<SaleOrder | null>(token, `sales/${this.sale.id}/buy`, 'POST'),
          ),
        );
        this.counts.clicks += clicks.length;
        orderId = clicks.find(({ data }) => data)?.data?.orderId;
        if (clicks.every(({ code }) => code === Code.soldOut)) return;
        continue;
      }
      const state = (await this.ask<SaleOrder | null>(token, `orders/${orderId}`, 'GET')).data?.state;
      if (state === 'placed') {
        this.promised.set(shopperId, orderId);
        return;
      }
      if (state === 'failed') [orderId, this.counts.failedOrders] = [undefined, this.counts.failedOrders + 1];
    }
    this.surprises.add(`${shopperId} never got an answer that was final`);
  }

  private async ask<Data>(
    token: string,
    route: string,
    method: string,
  ): Promise<{ code: number; data: Data }> {
    const answer = await this.api.requestAsShopper<Data>(
      token,
      `${this.random.pick(this.sale.urls)}/api/activity/auth/${route}`,
      method,
    );
    const usual: readonly number[] = [Code.ok, Code.queued, Code.alreadyOrdered, Code.soldOut];
    if (WORTH_RETRYING.includes(answer.code)) this.counts.retried += 1;
    else if (!usual.includes(answer.code))
      this.surprises.add(`${method} gave ${answer.code}: ${answer.message}`);
    return answer;
  }
}
