import type { SaleWithOrderCounts, Sku, StaffOrder } from '@huojia/contracts';
import type { ShopApi } from '@huojia/testkit/scratch-shop';
import { setTimeout as sleep } from 'node:timers/promises';

const TIMEOUT_MS = 30_000;
const POLL_MS = 250;

/**
 * Pays for one order and stops the sale, which took its SKU's whole stock. It then waits for the SKU's stock and sale
 * count to match the sale, and returns a problem if they do not.
 */
export async function checkStock(api: ShopApi, saleId: number): Promise<string[]> {
  const path = `/admin/activity/sales/${saleId}`;
  const placed = (await api.requestData<StaffOrder[]>(`${path}/orders`)).find(
    ({ state }) => state === 'placed',
  );
  if (placed) await api.requestData(`/admin/activity/orders/${placed.orderId}/paid`, {});
  await api.requestData(`${path}/stop`, {});

  const { skuId, remaining, paid } = await api.requestData<SaleWithOrderCounts>(path);
  const deadline = performance.now() + TIMEOUT_MS;
  for (;;) {
    const { stock, saleCount } = await api.requestData<Sku>(`/admin/product/getSkuInfo/${skuId}`);
    if (stock === remaining && saleCount === paid) return [];
    if (performance.now() > deadline)
      return [`the SKU has ${String(stock)} in stock and ${saleCount} sold, not ${remaining} and ${paid}`];
    await sleep(POLL_MS);
  }
}
