import type { SkuId } from '@huojia/contracts';
import type { ProductClient } from '@huojia/platform/clients';

/**
 * Works through all SKU ids after the given one, several pages at a time, and ends with an empty page.
 * @param onFinished told of each id up to which every page is done
 */
export async function skuPages(
  catalogue: ProductClient,
  from: SkuId,
  atOnce: number,
  signal: AbortSignal,
  work: (skuIds: SkuId[], after: SkuId) => Promise<void>,
  onFinished?: (upTo: SkuId) => Promise<void>,
): Promise<void> {
  const underWay: { upTo: SkuId; done: Promise<void> }[] = [];
  const finishOldest = async (): Promise<void> => {
    const oldest = underWay.shift();
    await oldest?.done;
    if (oldest) await onFinished?.(oldest.upTo);
  };
  try {
    for (let after: SkuId | undefined = from; after !== undefined;) {
      signal.throwIfAborted();
      const skuIds: SkuId[] = await catalogue.skuIdsAfter(after);
      const done = work(skuIds, after);
      // Its failure is met when its turn comes.
      done.catch(() => undefined);
      underWay.push({ upTo: skuIds.at(-1) ?? after, done });
      after = skuIds.at(-1);
      if (underWay.length >= atOnce) await finishOldest();
    }
    while (underWay.length > 0) await finishOldest();
  } finally {
    await Promise.allSettled(underWay.map(({ done }) => done));
  }
}
