import type { ScratchShop, ShopApi } from '@huojia/testkit/scratch-shop';

/** Resolves when what list has learned is in force. That may take longer than `ShopApi` waits for a response. */
export async function learn(shop: ScratchShop, key: string): Promise<void> {
  const response = await fetch(`${shop.setting('HUOJIA_URL')}/admin/list/learn`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}` },
    signal: shop.signal,
  });
  const { ok, message } = (await response.json()) as { ok: boolean; message: string };
  if (!ok) throw new Error(`Learning failed: ${message}`);
}

export async function createLearningKey(api: ShopApi): Promise<string> {
  const body = { name: 'benchmark', scopes: ['search'] };
  return (await api.requestData<{ key: string }>('/admin/product/apiKeys', body)).key;
}
