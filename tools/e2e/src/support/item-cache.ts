import { itemPage, metric } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import { setTimeout as sleep } from 'node:timers/promises';

const countMemoryHits = () =>
  metric(settings.ITEM_URL, 'huojia_cache_reads_total', 'cache="item",source="memory"');

/** Waits until a page comes from item's memory although it is over half a second old, and so needs an invalidation. */
export function waitUntilCached(skuId) {
  return eventually(async () => {
    await itemPage(skuId);
    await sleep(600);
    const hitsBefore = await countMemoryHits();
    await itemPage(skuId);
    expect(await countMemoryHits()).toBe(hitsBefore + 1);
  });
}
