import type { SkuId } from '@huojia/contracts';
import type { ProductClient } from '@huojia/platform/clients';

interface PagingOptions {
  /** The scan starts after this id. */
  after: SkuId;
  concurrency: number;
  signal: AbortSignal;
  /** Called in order, with each id up to which every page is done. */
  onProgress?: (upTo: SkuId) => Promise<void>;
}

/** Works through the catalogue's SKU ids, several pages at a time. The last page is empty. */
export async function forEachSkuPage(
  catalogue: ProductClient,
  { after: start, concurrency, signal, onProgress }: PagingOptions,
  work: (skuIds: SkuId[], after: SkuId) => Promise<void>,
): Promise<void> {
  const running: { upTo: SkuId; done: Promise<void> }[] = [];
  const finishOldest = async (): Promise<void> => {
    const oldest = running.shift();
    if (!oldest) return;
    await oldest.done;
    await onProgress?.(oldest.upTo);
  };
  try {
    let after: SkuId | undefined = start;
    while (after !== undefined) {
      signal.throwIfAborted();
      const skuIds: SkuId[] = await catalogue.skuIdsAfter(after);
      const done = work(skuIds, after);
      // A failure is thrown when this page is awaited. Until then it must not count as an unhandled rejection.
      done.catch(() => undefined);
      running.push({ upTo: skuIds.at(-1) ?? after, done });
      after = skuIds.at(-1);
      if (running.length >= concurrency) await finishOldest();
    }
    while (running.length > 0) await finishOldest();
  } finally {
    await Promise.allSettled(running.map(({ done }) => done));
  }
}
