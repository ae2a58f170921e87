import type { Collection } from '@huojia/contracts';
import { computed, type ComputedRef } from 'vue';
import { useAsyncData } from '../../api/use-async-data';
import { fetchBrands } from '../brands/brands-api';
import { fetchCategoryChoices, type CategoryChoice } from '../categories/category-key';
import { fetchCollections } from '../collections/collections-api';
import type { SelectOption } from '../forms/select-option';

/** What the ids in rules stand for. */
export interface RuleLookups {
  brands: SelectOption[];
  categories: CategoryChoice[];
  collections: Collection[];
}

/** A list that has not loaded is empty, so that rules can still be edited while the product service is down. */
export function useRuleLookups(): ComputedRef<RuleLookups> {
  const brands = useAsyncData(fetchBrands);
  const categories = useAsyncData(fetchCategoryChoices);
  const collections = useAsyncData(fetchCollections);
  return computed(() => ({
    brands: brands.data.value ?? [],
    categories: categories.data.value ?? [],
    collections: collections.data.value ?? [],
  }));
}
