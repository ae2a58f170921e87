import type { SearchMetrics } from '@huojia/contracts';
import { sumBy } from 'es-toolkit';
import { formatPrice } from '../../goods/format-price';

export type Metric = keyof SearchMetrics;

export const ALL_METRICS: readonly Metric[] = [
  'searches',
  'misses',
  'clicks',
  'clickThroughRate',
  'meanClickPosition',
  'conversions',
  'revenue',
];

export const formatPercent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Returns a dash for a figure that has nothing to be worked out from. */
export function formatMetric(metrics: SearchMetrics, metric: Metric): string {
  const value = metrics[metric];
  if (value === null) return '–';
  if (metric === 'clickThroughRate') return metrics.searches > 0 ? formatPercent(value) : '–';
  if (metric === 'meanClickPosition') return value.toFixed(1);
  return metric === 'revenue' ? formatPrice(value) : value.toLocaleString('en');
}

/** Adds up days. The rate is weighted by each day's searches, and the position by its clicks. */
export function sumMetrics(days: readonly SearchMetrics[]): SearchMetrics {
  const searches = sumBy(days, (day) => day.searches);
  const clicks = sumBy(days, (day) => day.clicks);
  const clickedSearches = sumBy(days, (day) => day.clickThroughRate * day.searches);
  const positions = sumBy(days, (day) => (day.meanClickPosition ?? 0) * day.clicks);
  return {
    searches,
    misses: sumBy(days, (day) => day.misses),
    clicks,
    clickThroughRate: searches > 0 ? clickedSearches / searches : 0,
    meanClickPosition: clicks > 0 ? positions / clicks : null,
    conversions: sumBy(days, (day) => day.conversions),
    revenue: sumBy(days, (day) => day.revenue),
  };
}
