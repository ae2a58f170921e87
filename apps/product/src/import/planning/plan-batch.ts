import { LIMITS, Rejection, type RejectedRow, type SkuId } from '@huojia/contracts';
import type { CheckedBatch } from './check-rows';
import { Matcher } from './match-rows';
import type { Stored } from './read-stored';
import {
  applyRow,
  blankState,
  changedFields,
  givesCount,
  type BatchRow,
  type SkuState,
  type StoredSku,
} from './sku-state';

export interface Creation {
  after: SkuState;
  row: BatchRow;
}

export interface Update extends Creation {
  before: StoredSku;
  fields: readonly (keyof SkuState)[];
}

export interface Plan {
  creations: Creation[];
  updates: Update[];
  unchanged: SkuId[];
  refused: RejectedRow[];
  unpricedLines: number[];
  optionNames: ReadonlySet<string>;
  /** The SPUs that exist already, by product code. */
  spuIds: ReadonlyMap<string, number>;
}

/** Decides what becomes of each row, and touches nothing: a dry run stops after this. */
export function planBatch(
  { rows, refused, ...columns }: CheckedBatch,
  { candidates, products, heldUnits }: Stored,
): Plan {
  const plan: Plan = {
    creations: [],
    updates: [],
    unchanged: [],
    refused: [...refused],
    unpricedLines: [],
    optionNames: columns.optionNames,
    spuIds: new Map([...products].map(([code, { spuId }]) => [code, spuId])),
  };
  // A renamed attribute is compared under its present name.
  const attributeNames = new Set([
    ...columns.attributeNames,
    ...rows.flatMap(({ attrs }) => attrs.map(({ name }) => name)),
  ]);
  const stampedIds = rows.flatMap(({ stored }) => stored?.id ?? []);
  const matcher = new Matcher(candidates, { ...columns, attributeNames }, stampedIds);
  const families = new Map<string, Pick<SkuState, 'brand' | 'category'> & { skuCount: number }>(products);

  function planRow(row: BatchRow): Rejection | undefined {
    const before = matcher.match(row);
    if (before instanceof Rejection) return before;
    const lacking = before ? [] : (['title', 'price'] as const).filter((field) => row[field] === undefined);
    if (lacking.length > 0) {
      return new Rejection(`${lacking.join(' and ')}: required, as no stored SKU matches this row`);
    }

    const family = row.product ? families.get(row.product) : undefined;
    const after = applyRow(before ?? blankState(family), row, row.columns ?? columns);
    if (before && givesCount(row)) after.stock = row.stock - (heldUnits?.get(before.id) ?? 0);
    if (after.attrs.length > LIMITS.attributesPerSku) {
      return new Rejection(
        `attrs: with its stored ones, the SKU would have over ${LIMITS.attributesPerSku} attributes`,
      );
    }
    if (after.product !== null && after.product !== before?.product) {
      const skuCount = (family?.skuCount ?? 0) + 1;
      if (skuCount > LIMITS.skusPerSpu) {
        return new Rejection(`product: already has ${LIMITS.skusPerSpu} SKUs, the most allowed`);
      }
      families.set(after.product, { ...(family ?? after), skuCount });
    }

    if (after.awaitsPrice && after.price === 0) plan.unpricedLines.push(row.line);
    const fields = before ? changedFields(before, after) : [];
    if (!before) plan.creations.push({ after, row });
    else if (fields.length > 0) plan.updates.push({ before, after, row, fields });
    else plan.unchanged.push(before.id);
    return undefined;
  }

  for (const row of rows) {
    const refusal = planRow(row);
    if (refusal) plan.refused.push({ line: row.line, reason: refusal.message });
  }
  return plan;
}
