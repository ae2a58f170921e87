import {
  MAX_PRICE,
  MAX_SKIPPED_ITEMS_LISTED,
  toCents,
  type OrderSales,
  type OrdersOutcome,
  type ReportedOrder,
  type SkippedItem,
} from '@huojia/contracts';
import { toWorded } from '@huojia/messages';
import { ProductClient } from '@huojia/platform/clients';
import { Database } from '@huojia/platform/mysql';
import { currentLanguage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { partition, uniq, uniqBy } from 'es-toolkit';
import { BasketRepository, type OrderBasket } from '../bought-together/basket.repository';
import { PurchaseRecorder, type Purchase } from '../events/purchase-recorder';
import { matchOrders, skuKeysOf, type MatchedOrder, type UnmatchedItem } from './match-orders';

const MAX_LINE_CENTS = toCents(MAX_PRICE);

@Injectable()
export class OrdersService {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly database: Database,
    private readonly baskets: BasketRepository,
    private readonly purchases: PurchaseRecorder,
  ) {}

  async report(reported: readonly ReportedOrder[]): Promise<OrdersOutcome> {
    const orders = uniqBy(reported, ({ orderId }) => orderId);
    const skus = await this.catalogue.findOrderedSkus(skuKeysOf(orders));
    const { matched, unmatched } = matchOrders(orders, skus, Date.now());
    const [known, unknown] = partition(matched, ({ lines }) => lines.length > 0);
    const stored = known.length > 0 ? await this.save(known) : 0;
    return {
      stored,
      duplicates: reported.length - unknown.length - stored,
      notStored: unknown.map(({ orderId }) => orderId),
      skippedCount: unmatched.length,
      skipped: unmatched.slice(0, MAX_SKIPPED_ITEMS_LISTED).map(toSkippedItem),
    };
  }

  /**
   * Returns how many of the orders are new. Each of the two databases remembers for itself which orders it has, so
   * after a failure between them, sending the orders again completes the work and repeats none of it.
   */
  private async save(orders: readonly MatchedOrder[]): Promise<number> {
    const creditSearches = await this.purchases.prepare(orders.flatMap(toPurchases));
    await this.catalogue.countOrders(orders.map(toSales));
    const baskets = orders.map(toBasket);
    return this.database.transaction(async (sql) => {
      const newIds = await this.baskets.addNew(sql, baskets);
      await creditSearches(sql, newIds);
      return newIds.size;
    });
  }
}

function toSales({ orderId, lines }: MatchedOrder): OrderSales {
  const uncounted = lines.filter(({ alreadyCounted }) => !alreadyCounted);
  return { orderId, items: uncounted.map(({ skuId, quantity }) => ({ skuId, quantity })) };
}

function toBasket({ orderId, time, lines }: MatchedOrder): OrderBasket {
  return { orderId, time, spuIds: uniq(lines.map(({ spuId }) => spuId)) };
}

function toPurchases({ orderId, time, userToken, lines }: MatchedOrder): Purchase[] {
  return lines
    .filter(({ queryId }) => queryId !== undefined || userToken !== undefined)
    .map(({ queryId, spuId, price, quantity }) => {
      const cents = Math.min(price * quantity, MAX_LINE_CENTS);
      return { orderId, time, queryId, userToken, spuId, cents };
    });
}

function toSkippedItem({ orderId, index, item, cause }: UnmatchedItem): SkippedItem {
  const error = toWorded(cause, currentLanguage());
  return { orderId, index, id: item.id ?? null, skuCode: item.skuCode ?? null, error };
}
