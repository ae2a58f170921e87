import type { Spu } from '@huojia/contracts';
import { fetchBrands } from '../brands/brands-api';
import { categoryOptions, fetchCategories, flattenCategories } from '../categories/category-tree';
import type { SelectOption } from '../forms/select-option';

/** The brands and third-level categories that the SPU pages offer and display. */
export interface SpuLookups {
  brands: SelectOption[];
  categories: SelectOption[];
  /** Returns the ids from the top-level category down to this one. */
  idPathOf: (category3Id: number) => number[];
  /** Returns the SPU's category path and brand as one line. */
  describe: (spu: Pick<Spu, 'category3Id' | 'tmId'>) => string;
}

export async function fetchSpuLookups(signal: AbortSignal): Promise<SpuLookups> {
  const [brands, tree] = await Promise.all([fetchBrands(signal), fetchCategories(signal)]);
  const leaves = new Map(
    flattenCategories(tree)
      .filter(({ level }) => level === 3)
      .map((leaf) => [leaf.id, leaf]),
  );
  return {
    brands,
    categories: categoryOptions(tree, 3),
    idPathOf: (category3Id) => leaves.get(category3Id)?.idPath ?? [0, 0, category3Id],
    describe: ({ category3Id, tmId }) =>
      [leaves.get(category3Id)?.path, brands.find(({ id }) => id === tmId)?.name].filter(Boolean).join(' · '),
  };
}
