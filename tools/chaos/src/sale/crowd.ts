import { Code, type SaleOrder } from '@huojia/contracts';
import type { SeededRandom } from '@huojia/platform/runtime';
import type { ShopApi } from '@huojia/testkit/scratch-shop';
import { Semaphore } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';

const MAX_CONCURRENT_SHOPPERS = 300;
const RETRY_MS = 250;
const SHOPPER_TIMEOUT_MS = 180_000;
/** The code that `ShopApi` reports when a request gets no response. */
const NO_RESPONSE = 0;
const RETRYABLE_CODES: readonly number[] = [NO_RESPONSE, Code.unavailable, Code.rateLimited];
const EXPECTED_CODES: readonly number[] = [Code.ok, Code.queued, Code.alreadyOrdered, Code.soldOut];

interface TargetSale {
  id: number;
  /** The URLs of the activity service's instances. */
  urls: readonly string[];
  signToken: (shopperId: string) => string;
}

interface OrderResponse {
  code: number;
  data: SaleOrder | null;
}

/**
 * Simulated shoppers. Each clicks "buy" several times at once, on any instance, and retries until their order is placed
 * or the sale is sold out.
 */
export class Crowd {
  /** The order that each shopper has seen in the state `placed`, which must never be lost. */
  readonly placedOrderIdByShopper = new Map<string, string>();
  readonly counts = { clicks: 0, retried: 0, failedOrders: 0 };
  readonly problems = new Set<string>();
  private readonly concurrency = new Semaphore(MAX_CONCURRENT_SHOPPERS);
  private nextShopperNumber = 0;

  constructor(
    private readonly api: ShopApi,
    private readonly sale: TargetSale,
    private readonly random: SeededRandom,
    private readonly signal: AbortSignal,
  ) {}

  /** Starts `count` new shoppers at random times within `durationMs`. Resolves when all of them have finished. */
  async runWave(count: number, durationMs: number): Promise<void> {
    const start = async (shopperId: string, delayMs: number): Promise<void> => {
      await sleep(delayMs);
      await this.concurrency.acquire();
      await this.runShopper(shopperId).finally(() => this.concurrency.release());
    };
    await Promise.all(
      Array.from({ length: count }, () =>
        start(`shopper-${this.nextShopperNumber++}`, this.random.int(0, durationMs)),
      ),
    );
  }

  private async runShopper(shopperId: string): Promise<void> {
    const token = this.sale.signToken(shopperId);
    const deadline = performance.now() + SHOPPER_TIMEOUT_MS;
    let orderId: string | undefined;
    for (let step = 0; performance.now() < deadline && !this.signal.aborted; step++) {
      if (step > 0) await sleep(RETRY_MS);
      if (orderId === undefined) {
        const responses = await this.clickBuy(token);
        if (responses.every(({ code }) => code === Code.soldOut)) return;
        orderId = responses.find(({ data }) => data)?.data?.orderId;
        continue;
      }
      const state = (await this.request(token, 'GET', `orders/${orderId}`)).data?.state;
      if (state === 'placed') {
        this.placedOrderIdByShopper.set(shopperId, orderId);
        return;
      }
      if (state === 'failed') {
        this.counts.failedOrders += 1;
        orderId = undefined;
      }
    }
    this.problems.add(`${shopperId} never got a final response`);
  }

  private clickBuy(token: string): Promise<OrderResponse[]> {
    const clicks = this.random.int(1, 3);
    this.counts.clicks += clicks;
    return Promise.all(
      Array.from({ length: clicks }, () => this.request(token, 'POST', `sales/${this.sale.id}/buy`)),
    );
  }

  private async request(token: string, method: string, route: string): Promise<OrderResponse> {
    const url = `${this.random.pick(this.sale.urls)}/api/activity/auth/${route}`;
    const response = await this.api.requestAsShopper<SaleOrder | null>(token, url, method);
    if (RETRYABLE_CODES.includes(response.code)) this.counts.retried += 1;
    else if (!EXPECTED_CODES.includes(response.code))
      this.problems.add(`${method} returned ${response.code}: ${response.message}`);
    return response;
  }
}
