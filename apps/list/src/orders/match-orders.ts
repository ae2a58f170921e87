import type {
  Cents,
  OrderedSku,
  OrderedSkuKeys,
  ReportedItem,
  ReportedOrder,
  SkuId,
} from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { uniq } from 'es-toolkit';

const MAX_IDS_NAMED = 3;

/** An item whose SKU is known, with its defaults filled in. */
export interface OrderLine {
  skuId: SkuId;
  spuId: number;
  quantity: number;
  price: Cents;
  queryId?: string;
  alreadyCounted: boolean;
}

export interface MatchedOrder {
  orderId: string;
  time: number;
  userToken?: string;
  lines: OrderLine[];
}

export interface UnmatchedItem {
  orderId: string;
  index: number;
  item: ReportedItem;
  cause: Problem;
}

export function skuKeysOf(orders: readonly ReportedOrder[]): OrderedSkuKeys {
  const items = orders.flatMap((order) => order.items);
  return {
    ids: uniq(items.flatMap(({ id }) => id ?? [])),
    skuCodes: uniq(items.flatMap(({ id, skuCode }) => (id === undefined && skuCode ? skuCode : []))),
  };
}

/** Finds each item's one SKU. An order none of whose items has one is returned with no lines. */
export function matchOrders(
  orders: readonly ReportedOrder[],
  skus: readonly OrderedSku[],
  now: number,
): { matched: MatchedOrder[]; unmatched: UnmatchedItem[] } {
  const findSku = skuFinder(skus);
  const unmatched: UnmatchedItem[] = [];
  const matched = orders.map(({ orderId, time = now, userToken, items, ...order }): MatchedOrder => {
    const lines: OrderLine[] = [];
    for (const [index, item] of items.entries()) {
      const sku = findSku(item);
      if (!('spuId' in sku)) {
        unmatched.push({ orderId, index, item, cause: sku });
        continue;
      }
      lines.push({
        skuId: sku.id,
        spuId: sku.spuId,
        quantity: item.quantity ?? 1,
        price: item.price ?? sku.price,
        queryId: item.queryId ?? order.queryId,
        alreadyCounted: item.alreadyCounted ?? order.alreadyCounted ?? false,
      });
    }
    // A time that is a little ahead comes from a fast clock.
    return { orderId, time: Math.min(time, now), userToken, lines };
  });
  return { matched, unmatched };
}

function skuFinder(skus: readonly OrderedSku[]): (item: ReportedItem) => OrderedSku | Problem {
  const byId = new Map(skus.map((sku) => [sku.id, sku]));
  const byCode = new Map<string | null, OrderedSku[]>();
  for (const sku of skus.toSorted((a, b) => a.id - b.id)) {
    const sharing = byCode.get(sku.skuCode) ?? [];
    sharing.push(sku);
    byCode.set(sku.skuCode, sharing);
  }

  return ({ id, skuCode = '' }) => {
    if (id !== undefined) {
      const sku = byId.get(id);
      const key = { key: 'id', value: String(id) } as const;
      if (!sku) return problem('batch.noSuchSku', key, 'id');
      return skuCode && skuCode !== sku.skuCode ? problem('batch.keysDisagree', key, 'skuCode') : sku;
    }
    const found = byCode.get(skuCode) ?? [];
    const key = { key: 'skuCode', value: skuCode } as const;
    if (found.length <= 1) return found[0] ?? problem('batch.noSuchSku', key, 'skuCode');
    const ids = found.slice(0, MAX_IDS_NAMED).map((sku) => sku.id);
    return problem('batch.severalSkus', { ...key, count: found.length, ids }, 'skuCode');
  };
}
