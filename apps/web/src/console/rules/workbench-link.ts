import type { Rule } from '@huojia/contracts';
import { pickBy } from 'es-toolkit';
import type { RouteLocationRaw } from 'vue-router';
import { toCategoryKey } from '../categories/category-key';
import { periodKey } from '../periods/period-state';

/** The workbench on the page that a rule is for, during its period. */
export function workbenchLink(rule: Rule): RouteLocationRaw {
  const query = {
    q: rule.query ?? rule.queryContains,
    category: toCategoryKey(rule),
    collection: rule.collectionId,
    period: periodKey(rule),
  };
  return { name: 'workbench', query: pickBy(query, Boolean) };
}
