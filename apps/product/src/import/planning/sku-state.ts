/** A SKU in a file's terms, with names in place of ids, and what a row makes of it. */
import {
  UNCATEGORISED,
  type CategoryNames,
  type Cents,
  type ImportAttribute,
  type ImportRow,
  type SkuId,
} from '@huojia/contracts';
import { isEqual } from 'es-toolkit';
import { hash } from 'node:crypto';
import { arrangeGallery } from '../../skus/arrange-gallery';
import { shelfStateAfter } from '../../skus/shelf-state';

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
  weight: number | null;
  attrs: readonly ImportAttribute[];
  // The rest is read only for a batch that speaks of it.
  images: readonly string[];
  /** Its values of the sale attributes that were not derived. */
  options: readonly ImportAttribute[];
  brandLogo: string | null;
  spuName: string | null;
  spuDescriptionHash: string | null;
  spuImages: readonly string[];
  posters: readonly string[];
}

/** The attributes and options that a file has columns for. A SKU loses those of them that its row does not give. */
export interface NamedColumns {
  attributeNames: ReadonlySet<string>;
  optionNames: ReadonlySet<string>;
  /** Whether the file has a column of codes at all. */
  hasCodes: boolean;
}

export interface BatchRow extends ImportRow {
  /** The SKU that the row's stamp names, with the code of its product. */
  stored?: { id: SkuId; product: string | null };
  /** Whether its stamp says that it is about a product, and no SKU. */
  isProduct?: boolean;
  /** In place of the file's, after a rename or where only some cells were edited. */
  columns?: NamedColumns;
}

/** The fields that a row has in common with others of its brand or product. */
export const SHARED_FIELDS = [
  'brandLogo',
  'spuName',
  'spuDescription',
  'spuImages',
  'posters',
  'spuOptions',
] as const;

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
    onSale: false,
    awaitsPrice: true,
    saleCount: 0,
    commentCount: 0,
    weight: null,
    attrs: [],
    images: [],
    options: [],
    brandLogo: null,
    spuName: null,
    spuDescriptionHash: null,
    spuImages: [],
    posters: [],
  };
}

/** Whether the row's stock is a count of the warehouse. An export's is without the units that flash sales hold. */
export const givesCount = (row: BatchRow): row is BatchRow & { stock: number } =>
  typeof row.stock === 'number' && !row.exportStamp && !row.stored;

const orStored = <T>(given: T | undefined, stored: T): T => (given === undefined ? stored : given);

export function applyRow(
  before: SkuState,
  row: ImportRow,
  { attributeNames, optionNames }: NamedColumns,
): SkuState {
  return {
    sku: orStored(row.sku, before.sku),
    barcode: orStored(row.barcode, before.barcode),
    product: orStored(row.product, before.product),
    title: orStored(row.title, before.title),
    brand: orStored(row.brand, before.brand),
    category: orStored(row.category, before.category),
    price: orStored(row.price, before.price),
    stock: orStored(row.stock, before.stock),
    ...gallery(before, row),
    descriptionHash: orStored(row.description && hash('sha256', row.description), before.descriptionHash),
    ...shelfStateAfter(before, row),
    saleCount: orStored(row.saleCount, before.saleCount),
    commentCount: orStored(row.commentCount, before.commentCount),
    attrs: [...before.attrs.filter(({ name }) => !attributeNames.has(name)), ...row.attrs],
    weight: orStored(row.weight && Number(row.weight.toFixed(3)), before.weight),
    options: [...before.options.filter(({ name }) => !optionNames.has(name)), ...(row.options ?? [])],
    brandLogo: (orStored(row.brand, before.brand) && row.brandLogo) ?? before.brandLogo,
    spuName: row.spuName ?? before.spuName,
    spuDescriptionHash:
      (row.spuDescription && hash('sha256', row.spuDescription)) ?? before.spuDescriptionHash,
    spuImages: row.spuImages ?? before.spuImages,
    posters: row.posters ?? before.posters,
  };
}

function gallery(before: SkuState, { image, images }: ImportRow): Pick<SkuState, 'image' | 'images'> {
  if (!images) return { image: orStored(image, before.image), images: before.images };
  const { defaultUrl, pictures } = arrangeGallery(
    { defaultUrl: before.image, pictures: [] },
    { skuDefaultImg: image, skuImageList: images.map((imgUrl) => ({ imgUrl })) },
  );
  return { image: defaultUrl, images: pictures.map(({ imgUrl }) => imgUrl) };
}

export function holds(attrs: readonly ImportAttribute[], { name, value }: ImportAttribute): boolean {
  return attrs.some((held) => held.name === name && held.value === value);
}

export function changedFields(before: SkuState, after: SkuState): (keyof SkuState)[] {
  return (Object.keys(after) as (keyof SkuState)[]).filter((field) =>
    field === 'attrs' || field === 'options'
      ? before[field].length !== after[field].length ||
        !after[field].every((each) => holds(before[field], each))
      : !isEqual(before[field], after[field]),
  );
}
