/** A SKU in a file's terms, with names in place of ids, and what a row makes of it. */
import {
  UNCATEGORISED,
  type CategoryNames,
  type Cents,
  type ImportAttribute,
  type ImportRow,
  type SkuId,
} from '@huojia/model';
import { isEqual } from 'es-toolkit';
import { hash } from 'node:crypto';

export interface SkuState {
  sku: string | null;
  barcode: string | null;
  product: string | null;
  title: string;
  brand: string | null;
  category: CategoryNames;
  price: Cents;
  stock: number | null;
  image: string | null;
  /** Descriptions can be long, so they are compared without being read. */
  descriptionHash: string | null;
  onSale: boolean;
  awaitsPrice: boolean;
  saleCount: number;
  commentCount: number;
  attrs: readonly ImportAttribute[];
}

export interface StoredSku extends SkuState {
  id: SkuId;
  spuId: number;
  attrs: readonly (ImportAttribute & { linkId: number })[];
}

export interface StoredProduct extends Pick<SkuState, 'brand' | 'category'> {
  spuId: number;
  skuCount: number;
}

/** What a new SKU has where its row is silent. */
export function blankState(product?: Pick<SkuState, 'brand' | 'category'>): SkuState {
  return {
    sku: null,
    barcode: null,
    product: null,
    title: '',
    brand: product?.brand ?? null,
    category: product?.category ?? UNCATEGORISED,
    price: 0,
    stock: null,
    image: null,
    descriptionHash: null,
    onSale: true,
    awaitsPrice: false,
    saleCount: 0,
    commentCount: 0,
    attrs: [],
  };
}

const orStored = <T>(given: T | undefined, stored: T): T => (given === undefined ? stored : given);

export function applyRow(before: SkuState, row: ImportRow, attributeNames: ReadonlySet<string>): SkuState {
  return {
    sku: orStored(row.sku, before.sku),
    barcode: orStored(row.barcode, before.barcode),
    product: orStored(row.product, before.product),
    title: orStored(row.title, before.title),
    brand: orStored(row.brand, before.brand),
    category: orStored(row.category, before.category),
    price: orStored(row.price, before.price),
    stock: orStored(row.stock, before.stock),
    image: orStored(row.image, before.image),
    descriptionHash: orStored(row.description && hash('sha256', row.description), before.descriptionHash),
    ...shelfState(before, row),
    saleCount: orStored(row.saleCount, before.saleCount),
    commentCount: orStored(row.commentCount, before.commentCount),
    attrs: [...before.attrs.filter(({ name }) => !attributeNames.has(name)), ...row.attrs],
  };
}

/** A price brings back a SKU that was waiting for one, but never one that somebody took off the shelf. */
function shelfState(before: SkuState, row: ImportRow): Pick<SkuState, 'onSale' | 'awaitsPrice'> {
  if (row.price === undefined && row.onSale === undefined) {
    return { onSale: before.onSale, awaitsPrice: before.awaitsPrice };
  }
  const isWanted = row.onSale ?? (before.onSale || before.awaitsPrice);
  const isPriced = (row.price ?? before.price) > 0;
  return { onSale: isWanted && isPriced, awaitsPrice: isWanted && !isPriced };
}

export function holds(attrs: readonly ImportAttribute[], { name, value }: ImportAttribute): boolean {
  return attrs.some((held) => held.name === name && held.value === value);
}

export function changedFields(before: SkuState, after: SkuState): (keyof SkuState)[] {
  return (Object.keys(after) as (keyof SkuState)[]).filter((field) =>
    field === 'attrs'
      ? before.attrs.length !== after.attrs.length || !after.attrs.every((each) => holds(before.attrs, each))
      : !isEqual(before[field], after[field]),
  );
}
