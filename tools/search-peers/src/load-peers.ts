import type { SkuSnapshot } from '@huojia/contracts';
import type { JsonClient } from './json-client';
import type { PeerIndex } from './peer';

const INNER = '/api/product/inner';

/** Rebuilds the peers' indices from the shop's catalogue, because a live load changes each system's goods differently. */
export async function loadPeers(product: JsonClient, indices: readonly PeerIndex[]): Promise<void> {
  for (const index of indices) await index.reset();
  const readAfter = async (skuId: number): Promise<SkuSnapshot[]> => {
    const skuIds = await product.send<number[]>('GET', `${INNER}/getSkuIdsAfter/${skuId}`);
    return skuIds.length === 0 ? [] : product.send('POST', `${INNER}/getSkuSnapshots`, { skuIds });
  };
  for (let page = await readAfter(0); page.length > 0;) {
    const added = page.flatMap(({ goods }) => (goods ? { ...goods, hotScore: 0 } : []));
    [page] = await Promise.all([
      readAfter(Math.max(...page.map(({ id }) => id))),
      ...indices.map((index) => index.write({ added, updated: [] })),
    ]);
  }
  for (const index of indices) await index.settle();
}
