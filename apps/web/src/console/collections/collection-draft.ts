import type { Collection } from '@huojia/contracts';
import { toPeriod, toPeriodDraft, type PeriodDraft } from '../periods/period-draft';
import { toSavedSearch, toSearchDraft, type SearchDraft } from '../saved-search/search-draft';

/** The state of the collection form. */
export interface CollectionDraft {
  title: string;
  slug: string;
  description: string;
  imageUrl: string;
  search: SearchDraft;
  period: PeriodDraft;
}

export function toCollectionDraft(collection?: Collection): CollectionDraft {
  return {
    title: collection?.title ?? '',
    slug: collection?.slug ?? '',
    description: collection?.description ?? '',
    imageUrl: collection?.imageUrl ?? '',
    search: toSearchDraft(collection?.search),
    period: toPeriodDraft(collection),
  };
}

export function toCollectionBody({ search, period, ...page }: CollectionDraft): object {
  return { ...page, search: toSavedSearch(search), ...toPeriod(period) };
}
