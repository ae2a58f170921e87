import type { SearchResult } from '@huojia/contracts';
import { computed, watch, type ComputedRef } from 'vue';
import { useRouter } from 'vue-router';
import { useLatest, type Latest } from '../../api/use-latest';
import { searchGoods } from '../cards/search-goods';
import { pathOf, pathTo, type Category } from '../categories/category-tree';
import { useCategories } from '../categories/use-categories';
import { listLink, toSearchRequest, type ListState } from './list-state';

/** It stays on the page while the next one loads, so it remembers what it answers. */
export interface Answer extends SearchResult {
  asked: ListState;
}

export interface List extends Latest<Answer> {
  /** Down to the chosen category. Empty when there is none, or the shop no longer has it. */
  path: ComputedRef<Category[]>;
}

async function load(asked: ListState, signal: AbortSignal): Promise<Answer> {
  const result = await searchGoods(toSearchRequest(asked), signal);
  // An old link may name a page that the list no longer has.
  const isPastEnd = result.goodsList.length === 0 && asked.page > 1;
  if (!isPastEnd) return { ...result, asked };
  // A large total is an estimate, so the page that it calls the last may be empty too.
  return load({ ...asked, page: Math.max(1, Math.min(result.totalPages, asked.page - 1)) }, signal);
}

export function useList(state: () => ListState): List {
  const router = useRouter();
  const { data: tree } = useCategories();
  const list = useLatest(state, load);

  watch(list.data, (answer) => {
    if (answer && answer.asked.page !== state().page) void router.replace(listLink(answer.asked));
  });

  const path = computed((): Category[] => {
    const { category } = state();
    if (!category) return [];
    // The goods know their path too, when the tree is late, down or older than the category.
    const goods = list.data.value?.goodsList[0];
    const own = goods ? pathOf(goods).slice(0, category.level) : [];
    return own.at(-1)?.id === category.id ? own : pathTo(tree.value ?? [], category);
  });
  return { ...list, path };
}
