import { mapCounters, SKU_COUNTERS, type SkuCounters } from '@huojia/contracts';
import type { Columns } from '../../database/row';

/** The columns of `sku_info` that hold the counters. Every query and write derives them from `SKU_COUNTERS`. */
export const COUNTER_COLUMNS = mapCounters((counter) =>
  counter.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
);

/** The select list of all counters, for a query on `sku_info k`. */
export const SELECT_COUNTERS = SKU_COUNTERS.map(
  (counter) => `k.${COUNTER_COLUMNS[counter]} AS ${counter}`,
).join(', ');

export function toCounterColumns(counters: Partial<SkuCounters>): Columns {
  const columns: Record<string, number | undefined> = {};
  for (const counter of SKU_COUNTERS) columns[COUNTER_COLUMNS[counter]] = counters[counter];
  return columns;
}
