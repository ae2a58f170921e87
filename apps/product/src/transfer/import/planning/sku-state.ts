/** A SKU as a catalogue file describes it, with names in place of ids, and how a row changes it. */
import {
  mapCounters,
  UNCATEGORISED,
  type CategoryNames,
  type Cents,
  type DatedOffer,
  type ImportAttribute,
  type ImportRow,
  type SkuCounters,
  type SkuId,
} from '@huojia/contracts';
import { isEqual, isUndefined, omitBy, uniqBy } from 'es-toolkit';
import { hash } from 'node:crypto';
import { arrangeGallery } from '../../../catalogue/skus/arrange-gallery';
import { nextShelfStatus } from '../../../catalogue/skus/shelf-state';

export interface SkuState extends SkuCounters {
  sku: string | null;
  barcode: string | null;
  variantId: string | null;
  product: string | null;
  title: string;
  brand: string | null;
  category: CategoryNames;
  price: Cents;
  listPrice: Cents | null;
  /** What an earlier import scheduled, unless it has ended. */
  offer: DatedOffer | null;
  tags: readonly string[];
  stock: number | null;
  image: string | null;
  /** Descriptions can be long, so they are compared without being read. */
  descriptionHash: string | null;
  onSale: boolean;
  awaitsPrice: boolean;

  weight: number | null;
  attrs: readonly ImportAttribute[];
  // Offers, pictures, options and the SPU's description are read from the database only when a row of the batch gives them.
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
  /** The SKU that the row's export stamp identifies, with the code of its product. */
  stamped?: { id: SkuId; product: string | null };
  /** Whether its export stamp says that it is about a product that has no SKU. */
  isProduct?: boolean;
  /** Replaces the file's columns for this row, after a rename or when only some of its cells were edited. */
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

/** Returns the defaults of a new SKU, for the fields that its row does not give. */
export function defaultState(product?: Pick<SkuState, 'brand' | 'category'>): SkuState {
  return {
    sku: null,
    barcode: null,
    variantId: null,
    product: null,
    title: '',
    brand: product?.brand ?? null,
    category: product?.category ?? UNCATEGORISED,
    price: 0,
    listPrice: null,
    offer: null,
    tags: [],
    stock: null,
    image: null,
    descriptionHash: null,
    onSale: false,
    // This puts a new SKU on sale as soon as it has a price, unless its row sets `onSale` to false.
    awaitsPrice: true,
    ...mapCounters(() => 0),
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

/** Whether the row's stock includes the units that flash sales hold. The stock in an exported row does not. */
export const hasWarehouseCount = (row: BatchRow): row is BatchRow & { stock: number } =>
  typeof row.stock === 'number' && !row.exportStamp && !row.stamped;

const orStored = <T>(given: T | undefined, stored: T): T => (given === undefined ? stored : given);

/** Returns the SKU as it will be once the row is saved. */
export function applyRow(
  before: SkuState,
  row: ImportRow,
  { attributeNames, optionNames }: NamedColumns,
): SkuState {
  return {
    sku: orStored(row.sku, before.sku),
    barcode: orStored(row.barcode, before.barcode),
    variantId: orStored(row.variantId, before.variantId),
    product: orStored(row.product, before.product),
    title: orStored(row.title, before.title),
    brand: orStored(row.brand, before.brand),
    category: orStored(row.category, before.category),
    price: orStored(row.price, before.price),
    listPrice: orStored(row.listPrice, before.listPrice),
    // A date that was sent empty is dropped, so that the offer compares equal to a stored one.
    offer: orStored(row.offer && (omitBy(row.offer, isUndefined) as DatedOffer), before.offer),
    tags: row.tags ?? before.tags,
    stock: orStored(row.stock, before.stock),
    ...applyGallery(before, row),
    descriptionHash: orStored(row.description && hash('sha256', row.description), before.descriptionHash),
    ...nextShelfStatus(before, row),
    ...mapCounters((counter) => row[counter] ?? before[counter]),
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

function applyGallery(before: SkuState, { image, images }: ImportRow): Pick<SkuState, 'image' | 'images'> {
  if (!images) return { image: orStored(image, before.image), images: before.images };
  const { defaultUrl, pictures } = arrangeGallery(
    { defaultUrl: before.image, pictures: [] },
    { skuDefaultImg: image, skuImageList: images.map((imgUrl) => ({ imgUrl })) },
  );
  return { image: defaultUrl, images: pictures.map(({ imgUrl }) => imgUrl) };
}

export function hasAttribute(attrs: readonly ImportAttribute[], { name, value }: ImportAttribute): boolean {
  return attrs.some((each) => each.name === name && each.value === value);
}

export const distinctValues = (attrs: readonly ImportAttribute[]): ImportAttribute[] =>
  uniqBy(attrs, ({ name, value }) => `${name.length} ${name}${value}`);

export function changedFields(before: SkuState, after: SkuState): (keyof SkuState)[] {
  return (Object.keys(after) as (keyof SkuState)[]).filter((field) =>
    field === 'attrs' || field === 'options'
      ? !before[field].every((each) => hasAttribute(after[field], each)) ||
        !after[field].every((each) => hasAttribute(before[field], each))
      : !isEqual(before[field], after[field]),
  );
}
