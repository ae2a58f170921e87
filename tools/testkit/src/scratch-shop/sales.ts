import { createSigner } from 'fast-jwt';
import { randomUUID } from 'node:crypto';
import type { ScratchShop } from './scratch-shop';
import type { ShopApi } from './shop-api';

const HOUR_MS = 3_600_000;

/** Issues tokens as a shop's own login would. */
export function shopperTokenSigner(shop: ScratchShop): (shopperId: string) => string {
  const sign = createSigner({
    key: shop.setting('SHOPPER_JWT_SECRET'),
    aud: 'shopper',
    expiresIn: 10 * HOUR_MS,
  });
  return (sub) => sign({ sub });
}

/** Creates a SKU and a running sale of it with no captcha. None of its orders expires during a run. */
export async function openSale(api: ShopApi, stock: number): Promise<number> {
  // The sale takes the SKU's whole stock.
  const rows = [{ line: 1, sku: `FLASH-${randomUUID()}`, title: '限时抢购', price: 99, stock, onSale: true }];
  const { skus } = await api.requestData<{ skus: { id: number }[] }>('/admin/product/import/rows', { rows });
  const times = { startTime: Date.now(), endTime: Date.now() + 5 * HOUR_MS, payMinutes: 300 };
  return (
    await api.requestData<{ id: number }>('/admin/activity/sales', {
      skuId: skus[0]?.id,
      price: 9.9,
      stock,
      captcha: false,
      ...times,
    })
  ).id;
}
