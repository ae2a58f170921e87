import type { Spu } from '@huojia/contracts';
import { readBrands } from '../brands/read-brands';
import { allCategories, choicesOnLevel, readCategories } from '../categories/category-tree';
import type { Choice } from '../forms/choice';

/** The brands and third-level categories that an SPU can have. */
export interface Places {
  brands: Choice[];
  categories: Choice[];
  /** The ids from the top down. */
  lineageOf: (category3Id: number) => number[];
  describe: (spu: Spu) => string;
}

export async function readPlaces(signal: AbortSignal): Promise<Places> {
  const [brands, tree] = await Promise.all([readBrands(signal), readCategories(signal)]);
  const leaves = new Map(
    allCategories(tree)
      .filter(({ level }) => level === 3)
      .map((leaf) => [leaf.id, leaf]),
  );
  return {
    brands,
    categories: choicesOnLevel(tree, 3),
    lineageOf: (category3Id) => leaves.get(category3Id)?.lineage ?? [0, 0, category3Id],
    describe: ({ category3Id, tmId }) =>
      [leaves.get(category3Id)?.path, brands.find(({ id }) => id === tmId)?.name].filter(Boolean).join(' · '),
  };
}
