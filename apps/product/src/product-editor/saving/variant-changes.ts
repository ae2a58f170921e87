/** Works out what a save writes for one variant. A field that is undefined stays as it is stored. */
import {
  toCents,
  type ProductVariant,
  type Sku,
  type SkuFields,
  type Specification,
} from '@huojia/contracts';
import { differenceBy, isEqual } from 'es-toolkit';
import type { SellingState } from '../../catalogue/skus/shelf-state';
import { urlsOf } from '../reading/product-rows';
import {
  keyOfSpecification,
  shownPictures,
  shownSpecifications,
  type PlannedVariant,
  type SavePlan,
} from './plan-save';

export interface VariantChanges {
  fields: SkuFields;
  /** An empty list makes the SKU show its product's. */
  pictures?: string[];
  addedSpecifications: Specification[];
  /** The ids of rows in `sku_attr_value`. */
  droppedLinkIds: number[];
}

export const sellingStateOf = (sku: Sku): SellingState => ({
  price: toCents(sku.price),
  listPrice: sku.listPrice && toCents(sku.listPrice),
  stock: sku.stock,
  onSale: sku.isSale === 1,
  awaitsPrice: sku.awaitsPrice === true,
});

const emptyToNull = (text: string | undefined): string | null | undefined => (text === '' ? null : text);

export function findVariantChanges(plan: SavePlan, variant: PlannedVariant): VariantChanges {
  const { product, current } = plan;
  const { after, stored } = variant;
  const ifChanged = <Field extends keyof ProductVariant>(field: Field): ProductVariant[Field] | undefined =>
    isEqual(after[field], stored?.variant[field]) ? undefined : after[field];
  const ofProduct = (field: 'tmId' | 'category3Id'): boolean =>
    !stored || product[field] !== current?.product[field];
  const price = ifChanged('price');
  const listPrice = ifChanged('listPrice');
  const pictures = picturesToStore(plan, variant);

  // An attribute may belong to a category, so a variant that moves is linked again to those of its new one.
  const keepsLinks = stored && current && !ofProduct('category3Id');
  const shownBefore = keepsLinks ? shownSpecifications(current.product, stored.variant) : [];
  const shownAfter = shownSpecifications(product, after);
  const dropped = differenceBy(
    stored?.sku.attributes ?? [],
    keepsLinks ? shownAfter : [],
    keyOfSpecification,
  );
  return {
    fields: {
      skuName: ifChanged('title'),
      price: price && toCents(price),
      listPrice: listPrice && toCents(listPrice),
      stock: ifChanged('stock'),
      weight: ifChanged('weight'),
      skuCode: emptyToNull(ifChanged('skuCode')),
      barcode: emptyToNull(ifChanged('barcode')),
      isSale: ifChanged('onSale'),
      tags: ifChanged('tags'),
      tmId: ofProduct('tmId') ? product.tmId : undefined,
      category3Id: ofProduct('category3Id') ? product.category3Id : undefined,
      skuDesc: emptyToNull(descriptionToStore(plan, variant)),
      skuDefaultImg: pictures && (pictures[0] ?? null),
    },
    pictures,
    addedSpecifications: differenceBy(shownAfter, shownBefore, keyOfSpecification),
    droppedLinkIds: dropped.map(({ linkId }) => linkId),
  };
}

/** Until the product's description is edited, it may be only what the SKUs share, and a SKU then needs its own copy. */
function descriptionToStore(
  { product, current }: SavePlan,
  { after, stored }: PlannedVariant,
): string | undefined {
  const isEdited = product.description !== current?.product.description;
  if (!isEdited && after.description === stored?.variant.description) return undefined;
  const isOnSpu = isEdited || product.description === (current.rows.spu.description?.trim() ?? '');
  return after.description || (isOnSpu ? '' : product.description);
}

/** As with the description, an unedited gallery may be only what the SKUs share. */
function picturesToStore(
  { product, current }: SavePlan,
  { after, stored }: PlannedVariant,
): string[] | undefined {
  const isEdited = !isEqual(product.pictures, current?.product.pictures);
  const isSame =
    isEqual(after.pictures, stored?.variant.pictures) && after.showsGallery === stored?.variant.showsGallery;
  if (isSame && (!isEdited || !after.showsGallery)) return undefined;
  const isOnSpu = isEdited || isEqual(product.pictures, urlsOf(current?.rows.images ?? []));
  return isOnSpu && after.pictures.length === 0 ? [] : shownPictures(product, after);
}
