import type { SkuId } from '@huojia/contracts';
import { union } from 'es-toolkit';
import type { SkuMark } from './change-feed.repository';

/**
 * Compares a page of SKUs with a page of the feed's entries. Both are in order of id, and start after the same id.
 * Returns the SKUs that differ, and the id after which the next pages start, unless these were the last.
 */
export function findDrift(
  skus: readonly SkuMark[],
  entries: readonly SkuMark[],
  pageSize: number,
): { skuIds: SkuId[]; afterSkuId?: SkuId } {
  // Beyond the end of a full page, that side is unknown.
  const end = Math.min(...[skus, entries].map((page) => page[pageSize - 1]?.skuId ?? Infinity));
  const revisionsOf = (page: readonly SkuMark[]): Map<SkuId, number | null> =>
    new Map(page.map(({ skuId, revision }) => [skuId, revision]));
  const stored = revisionsOf(skus);
  const announced = revisionsOf(entries);
  const skuIds = union([...stored.keys()], [...announced.keys()]).filter(
    (id) => id <= end && (stored.get(id) ?? null) !== (announced.get(id) ?? null),
  );
  return { skuIds, afterSkuId: end === Infinity ? undefined : end };
}
