import { countAttributes, LIMITS, Rejection, type SkuId } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { describeListPriceClash } from '../../../catalogue/prices/price-in-force';
import { RowMatcher } from './row-matcher';
import {
  applyRow,
  changedFields,
  defaultState,
  hasWarehouseCount,
  type BatchRow,
  type SkuState,
  type StoredProduct,
  type StoredSku,
} from './sku-state';
import type { RowRejection, ValidatedBatch } from './validate-rows';

/** The stored goods that the rows of a batch could match. */
export interface StoredGoods {
  candidates: StoredSku[];
  /** The products that the rows name, by code. */
  products: ReadonlyMap<string, StoredProduct>;
  /** The units that flash sales hold, which a warehouse count includes and `stock` does not. */
  heldUnits?: ReadonlyMap<SkuId, number>;
}

export interface PlannedSku {
  after: SkuState;
  row: BatchRow;
}

export interface PlannedUpdate extends PlannedSku {
  before: StoredSku;
  fields: readonly (keyof SkuState)[];
}

export interface SkuPlan {
  creations: PlannedSku[];
  updates: PlannedUpdate[];
  unchanged: SkuId[];
  rejected: RowRejection[];
  unpricedLines: number[];
  optionNames: ReadonlySet<string>;
  /** The SPUs that exist already, by product code. */
  spuIds: ReadonlyMap<string, number>;
}

/** Decides what becomes of each row, and writes nothing. A dry run stops after this. */
export function planSkus(
  { rows, rejected, ...columns }: ValidatedBatch,
  { candidates, products, heldUnits }: StoredGoods,
): SkuPlan {
  const plan: SkuPlan = {
    creations: [],
    updates: [],
    unchanged: [],
    rejected: [...rejected],
    unpricedLines: [],
    optionNames: columns.optionNames,
    spuIds: new Map([...products].map(([code, { spuId }]) => [code, spuId])),
  };
  // A renamed attribute is compared under its current name.
  const attributeNames = new Set([
    ...columns.attributeNames,
    ...rows.flatMap(({ attrs }) => attrs.map(({ name }) => name)),
  ]);
  const stampedIds = rows.flatMap(({ stamped }) => stamped?.id ?? []);
  const matcher = new RowMatcher(candidates, { ...columns, attributeNames }, stampedIds);
  const plannedProducts = new Map<string, Pick<SkuState, 'brand' | 'category'> & { skuCount: number }>(
    products,
  );

  function planRow(row: BatchRow): Rejection | undefined {
    const before = matcher.match(row);
    if (before instanceof Rejection) return before;
    const lacking = before ? [] : (['title', 'price'] as const).filter((field) => row[field] === undefined);
    if (lacking.length > 0) return new Rejection(problem('import.required', { columns: lacking }));

    const product = row.product ? plannedProducts.get(row.product) : undefined;
    const after = applyRow(before ?? defaultState(product), row, row.columns ?? columns);
    if (before && hasWarehouseCount(row)) after.stock = row.stock - (heldUnits?.get(before.id) ?? 0);
    const clash = checksListPrice(row, before, after) ? describeListPriceClash(after) : undefined;
    if (clash !== undefined) return new Rejection(clash);
    if (after.attrs.length > LIMITS.attributeValuesPerSku) {
      return new Rejection(
        problem('import.tooManyValues', { max: LIMITS.attributeValuesPerSku, withStored: true }, 'attrs'),
      );
    }
    if (countAttributes(after.attrs) > LIMITS.attributesPerSku) {
      return new Rejection(
        problem('import.tooManyAttributes', { max: LIMITS.attributesPerSku, withStored: true }, 'attrs'),
      );
    }
    if (after.product !== null && after.product !== before?.product) {
      const skuCount = (product?.skuCount ?? 0) + 1;
      if (skuCount > LIMITS.skusPerSpu) {
        return new Rejection(
          problem('import.productFull', { product: after.product, max: LIMITS.skusPerSpu }, 'product'),
        );
      }
      plannedProducts.set(after.product, { ...(product ?? after), skuCount });
    }

    if (after.awaitsPrice && after.price === 0) plan.unpricedLines.push(row.line);
    const fields = before ? changedFields(before, after) : [];
    if (!before) plan.creations.push({ after, row });
    else if (fields.length > 0) plan.updates.push({ before, after, row, fields });
    else plan.unchanged.push(before.id);
    return undefined;
  }

  for (const row of rows) {
    const rejection = planRow(row);
    if (rejection) plan.rejected.push({ line: row.line, problems: rejection.problems });
  }
  return plan;
}

/**
 * A row that gives no list price may raise the price above the stored one. The shop can therefore hold such a pair, and
 * a row that only repeats it, as an export does, must load.
 */
function checksListPrice(row: BatchRow, before: SkuState | undefined, after: SkuState): boolean {
  const isRepeated = before?.price === after.price && before.listPrice === after.listPrice;
  return row.listPrice !== undefined && !row.exportStamp && !isRepeated;
}
