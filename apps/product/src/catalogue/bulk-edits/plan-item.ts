/** Works out what a bulk change does to one SKU. It does no I/O. */
import {
  fromCents,
  MAX_PRICE,
  MAX_TAGS_PER_SKU,
  tagKeyOf,
  toCents,
  type BulkChange,
  type BulkEditItem,
  type BulkField,
  type BulkValue,
  type Cents,
  type SkuId,
} from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { differenceBy, isEqual, unionBy } from 'es-toolkit';
import { MAX_STOCK, type SellingState } from '../skus/shelf-state';

/** This is below the default `PRICE_GUARD_FACTOR`, because "80% off" typed for "at 80%" is only a factor of 5. */
const LARGE_PRICE_FACTOR = 2;

export interface EditableSku extends SellingState {
  id: SkuId;
  spuId: number;
  skuName: string;
  category3Id: number;
  tmId: number | null;
  tags: string[];
}

export interface PlannedItem extends Pick<BulkEditItem, 'skuId' | 'from' | 'to' | 'warning'> {
  /** Why the SKU cannot be changed. */
  problem: Problem | null;
}

export function fieldOf(change: BulkChange): BulkField {
  if (change.price !== undefined || change.pricePercent !== undefined) return 'price';
  if (change.stock !== undefined || change.stockDelta !== undefined) return 'stock';
  if (change.isSale !== undefined) return 'shelf';
  if (change.category3Id !== undefined) return 'category';
  return change.tmId === undefined ? 'tags' : 'brand';
}

export function valueOf(sku: EditableSku, field: BulkField): BulkValue {
  switch (field) {
    case 'price':
      return fromCents(sku.price);
    case 'stock':
      return sku.stock;
    case 'shelf':
      if (sku.onSale) return 'onSale';
      return sku.awaitsPrice && sku.price === 0 ? 'awaitsPrice' : 'offSale';
    case 'category':
      return sku.category3Id;
    case 'brand':
      return sku.tmId;
    case 'tags':
      return sku.tags;
  }
}

/** Returns undefined if the SKU stays as it is. */
export function planItem(sku: EditableSku, change: BulkChange): PlannedItem | undefined {
  const field = fieldOf(change);
  const from = valueOf(sku, field);
  const to = newValueOf(sku, change);
  const obstacle =
    change.stockDelta !== undefined && sku.stock === null
      ? problem('bulkEdit.untrackedStock', { skuName: sku.skuName })
      : findObstacle(sku, field, to);
  if (obstacle) return { skuId: sku.id, from, to, warning: null, problem: obstacle };
  if (isEqual(from, to)) return undefined;
  return { skuId: sku.id, from, to, warning: findWarning(sku, field, to), problem: null };
}

/** Says why the SKU, as it is now, cannot have this value. */
export function findObstacle(sku: EditableSku, field: BulkField, to: BulkValue): Problem | undefined {
  const { id: skuId, skuName } = sku;
  if (to === 'onSale' && sku.price === 0) return problem('bulkEdit.unpriced', { skuName });
  if (Array.isArray(to) && to.length > Math.max(MAX_TAGS_PER_SKU, sku.tags.length))
    return problem('tagChange.tooManyTags', { skuId, skuName, max: MAX_TAGS_PER_SKU });
  const max = field === 'price' ? MAX_PRICE : MAX_STOCK;
  if ((field === 'price' || field === 'stock') && Math.abs(Number(to)) > max)
    return problem('bulkEdit.outOfRange', { skuName, max });
  return undefined;
}

function newValueOf(sku: EditableSku, change: BulkChange): BulkValue {
  if (change.price !== undefined) return fromCents(change.price);
  if (change.pricePercent !== undefined) return fromCents(addPercent(sku.price, change.pricePercent));
  if (change.stock !== undefined) return change.stock;
  if (change.stockDelta !== undefined)
    return sku.stock === null ? null : addUnits(sku.stock, change.stockDelta);
  if (change.isSale !== undefined) return change.isSale ? 'onSale' : 'offSale';
  if (change.category3Id !== undefined) return change.category3Id;
  if (change.tmId !== undefined) return change.tmId;
  return unionBy(differenceBy(sku.tags, change.removeTags ?? [], tagKeyOf), change.addTags ?? [], tagKeyOf);
}

/** Taking away more than there is leaves 0, since a negative stock would swallow part of the next delivery. */
const addUnits = (stock: number, delta: number): number => Math.max(stock + delta, Math.min(stock, 0));

/** It never rounds a price to 0, which would take the SKU off sale. */
function addPercent(price: Cents, percent: number): Cents {
  // Whole numbers keep half a cent exact, so that it is always rounded up.
  const basisPoints = 10_000 + Math.round(percent * 100);
  return price === 0 ? 0 : Math.max(1, Math.round((price * basisPoints) / 10_000));
}

function findWarning(sku: EditableSku, field: BulkField, to: BulkValue): PlannedItem['warning'] {
  if (sku.onSale && (to === 'offSale' || (field === 'price' && to === 0))) return 'withdrawal';
  if (field !== 'price' || sku.price === 0) return null;
  const ratio = toCents(Number(to)) / sku.price;
  return ratio > LARGE_PRICE_FACTOR || ratio < 1 / LARGE_PRICE_FACTOR ? 'largePriceChange' : null;
}
