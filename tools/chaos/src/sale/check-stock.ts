import type { SaleWithOrderCounts, Sku, StaffOrder } from '@huojia/contracts';
import type { ShopApi } from '@huojia/testkit/scratch-shop';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 30_000;
const POLL_MS = 250;

/** Pays for an order and stops a sale that took its SKU's whole stock. Gives what is then wrong in the catalogue. */
export async function checkStock(api: ShopApi, saleId: number): Promise<string[]> {
  const path = `/admin/activity/sales/${saleId}`;
  const placed = (await api.requestData<StaffOrder[]>(`${path}/orders`)).find(
    ({ state }) => state === 'placed',
  );
  if (placed) await api.requestData(`/admin/activity/orders/${placed.orderId}/paid`, {});
  await api.requestData(`${path}/stop`, {});

  const { skuId, remaining, paid } = await api.requestData<SaleWithOrderCounts>(path);
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (;;) {
    const { stock, saleCount } = await api.requestData<Sku>(`/admin/product/getSkuInfo/${skuId}`);
    if (stock === remaining && saleCount === paid) return [];
    if (performance.now() > giveUpAt)
      return [`the SKU has ${String(stock)} in stock and ${saleCount} sold, not ${remaining} and ${paid}`];
    await sleep(POLL_MS);
  }
}
