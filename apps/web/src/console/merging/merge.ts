import type { CategoryLevel, DuplicateCandidate, Duplicates } from '@huojia/contracts';
import { LONG_CALL_LIMIT_MS } from '../../api/call';
import { useLatest, type Latest } from '../../api/use-latest';
import { staffCall } from '../session/session';

export type Merger = (fromId: number, intoId: number) => Promise<unknown>;

export interface LookalikeGroup {
  /** Where they are, for categories below the top. */
  place?: string;
  members: DuplicateCandidate[];
  merge: Merger;
}

const limitMs = LONG_CALL_LIMIT_MS;

export const mergeBrands: Merger = (fromId, intoId) =>
  staffCall('product/mergeBrands', { body: { fromId, intoId }, limitMs });

export function categoryMerger(level: CategoryLevel): Merger {
  return (fromId, intoId) =>
    staffCall('product/mergeCategories', { body: { level, fromId, intoId }, limitMs });
}

export function useLookalikes(kind: keyof Duplicates): Latest<LookalikeGroup[]> {
  return useLatest(
    () => null,
    async (_, signal): Promise<LookalikeGroup[]> => {
      const { brands, categories } = await staffCall<Duplicates>('product/duplicates', { signal, limitMs });
      return kind === 'brands'
        ? brands.map((members) => ({ members, merge: mergeBrands }))
        : categories.map(({ level, parentPath, members }) => ({
            place: parentPath,
            members,
            merge: categoryMerger(level),
          }));
    },
  );
}
