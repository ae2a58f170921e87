import type { SkuId } from '@huojia/contracts';
import { reactive, ref, watch, type Ref } from 'vue';

interface RowSelection {
  /** The ticked SKUs, on any page. */
  ids: Set<SkuId>;
  /** Whether all that the filter finds is selected, in place of `ids`. */
  isAllFound: Ref<boolean>;
  has: (id: SkuId) => boolean;
  set: (ids: readonly SkuId[], isSelected: boolean) => void;
  clear: () => void;
}

/** The selection survives paging. A new filter clears it, so that no edit reaches goods that the list has stopped showing. */
export function useRowSelection(getFilter: () => object, getPageIds: () => SkuId[]): RowSelection {
  const ids = reactive(new Set<SkuId>());
  const isAllFound = ref(false);

  function clear(): void {
    ids.clear();
    isAllFound.value = false;
  }
  watch(() => JSON.stringify(getFilter()), clear);

  function set(changedIds: readonly SkuId[], isSelected: boolean): void {
    if (isAllFound.value) {
      clear();
      for (const id of getPageIds()) ids.add(id);
    }
    for (const id of changedIds) {
      if (isSelected) ids.add(id);
      else ids.delete(id);
    }
  }
  return { ids, isAllFound, has: (id) => isAllFound.value || ids.has(id), set, clear };
}
