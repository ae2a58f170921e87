import type { Collection, Period, RuleCondition } from '@huojia/contracts';
import { computed, type ComputedRef } from 'vue';
import { fromCategoryKey } from '../categories/category-key';
import { useQueryParams } from '../navigation/use-query-params';
import { currentTime, parsePeriodKey, periodState } from '../periods/period-state';

/** The shopper's page that the workbench shows, and the rule that its edits go to. */
export interface WorkbenchView {
  /** The fields of a search that select the page. */
  search: { keyword?: string; literal: boolean; collection?: string };
  condition: RuleCondition;
  period: Period;
  /** The moment to preview, in milliseconds. It is absent for the present. */
  time?: number;
}

/** Returns the first moment of a period that does not include `time`, or its last second if it has no start. */
export function momentWithin(period: Period, time: number): number | undefined {
  if (periodState(period, time) === 'running') return undefined;
  return period.startTime ? Date.parse(period.startTime) : Date.parse(period.endTime ?? '') - 1000;
}

/** Reads the view from the URL. It is null until a keyword, a category or a known collection is given. */
export function useWorkbenchView(
  getCollections: () => readonly Collection[],
): ComputedRef<WorkbenchView | null> {
  const { get } = useQueryParams();
  const collection = computed(() => getCollections().find(({ id }) => String(id) === get('collection')));
  const period = computed(() => parsePeriodKey(get('period')));

  // Edits to a campaign that has not started would show no effect now, so the preview moves into the campaign.
  const time = computed((): number | undefined => {
    const chosen = Date.parse(get('at'));
    if (!Number.isNaN(chosen)) return chosen;
    const inPeriod = momentWithin(period.value, currentTime());
    return momentWithin(collection.value ?? {}, inPeriod ?? currentTime()) ?? inPeriod;
  });

  return computed(() => {
    const keyword = get('q').trim() || undefined;
    const category = get('collection') ? {} : fromCategoryKey(get('category'));
    const hasPage = collection.value !== undefined || Object.keys(category).length > 0;
    if (!hasPage && (!keyword || get('collection'))) return null;
    return {
      search: { keyword, literal: get('literal') === '1', ...category, collection: collection.value?.slug },
      condition: { query: keyword, ...category, collectionId: collection.value?.id },
      period: period.value,
      time: time.value,
    };
  });
}
