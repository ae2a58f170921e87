import type { CategoryLevel, DuplicateCandidate, Duplicates } from '@huojia/contracts';
import { LONG_TIMEOUT_MS } from '../../api/client';
import { useAsyncData, type AsyncData } from '../../api/use-async-data';
import { staffRequest } from '../session/session';

export type MergeFn = (fromId: number, intoId: number) => Promise<unknown>;

export interface DuplicateGroup {
  /** The path of the members' parent, for categories below the top level. */
  parentPath?: string;
  members: DuplicateCandidate[];
  merge: MergeFn;
}

const timeoutMs = LONG_TIMEOUT_MS;

export const mergeBrands: MergeFn = (fromId, intoId) =>
  staffRequest('product/mergeBrands', { body: { fromId, intoId }, timeoutMs });

export function createCategoryMerge(level: CategoryLevel): MergeFn {
  return (fromId, intoId) =>
    staffRequest('product/mergeCategories', { body: { level, fromId, intoId }, timeoutMs });
}

export function useDuplicates(kind: keyof Duplicates): AsyncData<DuplicateGroup[]> {
  return useAsyncData(async (signal): Promise<DuplicateGroup[]> => {
    const { brands, categories } = await staffRequest<Duplicates>('product/duplicates', {
      signal,
      timeoutMs,
    });
    return kind === 'brands'
      ? brands.map((members) => ({ members, merge: mergeBrands }))
      : categories.map(({ level, parentPath, members }) => ({
          parentPath,
          members,
          merge: createCategoryMerge(level),
        }));
  });
}
