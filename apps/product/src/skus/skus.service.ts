import {
  Rejection,
  type NewSku,
  type SavedSku,
  type SkuFields,
  type SkuId,
  type SkuUpdate,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { currentActor } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { heldBySales } from '../allotments/held-by-sales';
import { withoutHeldUnits } from '../allotments/without-held-units';
import { recordChanges } from '../history/record-changes';
import { CatalogueWriter, type Changed } from '../outbox/catalogue-writer';
import { given } from '../storage/bulk-statements';
import { arrangeGallery, EMPTY_GALLERY } from './arrange-gallery';
import { offerAfter, type SkuOffer } from './shelf-state';
import { checkAttributes, checkReferences, checkVariant } from './sku-checks';
import * as rows from './sku-rows';

export const noSuchSku = (field: string, skuId: SkuId): Rejection =>
  new Rejection(`${field}: there is no SKU ${skuId}`);

const NEW_OFFER: SkuOffer = { price: 0, stock: null, onSale: false, awaitsPrice: false };
const OFFER_FIELDS: ReadonlySet<string> = new Set(['id', 'price', 'stock', 'isSale']);

@Injectable()
export class SkusService {
  constructor(private readonly catalogue: CatalogueWriter) {}

  create(sku: NewSku): Promise<SavedSku | Rejection> {
    return this.catalogue.write('edit', (sql, changed) => save(sql, changed, sku, sku.spuId));
  }

  update(sku: SkuUpdate): Promise<SavedSku | Rejection> {
    return this.edit(sku.id, sku, 'id');
  }

  setShelfState(skuId: SkuId, isSale: boolean): Promise<SavedSku | Rejection> {
    return this.edit(skuId, { isSale }, 'skuId');
  }

  remove(skuId: SkuId): Promise<Rejection | null> {
    return this.catalogue.write('edit', async (sql, changed) => {
      const stored = await rows.lockSku(sql, skuId);
      if (!stored) return noSuchSku('skuId', skuId);
      const heldBecause = (await heldBySales(sql, [skuId])).get(skuId);
      if (heldBecause) return new Rejection(`skuId: SKU ${skuId} ${heldBecause}`);
      await rows.lockSpu(sql, stored.spuId);
      await rows.deleteSkus(sql, [skuId]);
      await recordChanges(sql, [{ id: skuId, before: stored, after: { ...stored, onSale: false } }]);
      changed.skuIds.add(skuId);
      changed.spuIds.add(stored.spuId);
      return null;
    });
  }

  private edit(skuId: SkuId, sent: SkuFields, idField: string): Promise<SavedSku | Rejection> {
    return this.catalogue.write('edit', async (sql, changed) => {
      const stored = await rows.lockSku(sql, skuId);
      if (!stored) return noSuchSku(idField, skuId);
      const sku = await withSellableStock(sql, sent, stored);
      if (sku.isSale && sku.price === undefined && stored.price === 0)
        return new Rejection(
          `price: SKU ${skuId} has a price of 0, so it cannot go on sale. Give it a price first`,
        );
      const isOfferOnly = Object.keys(given(sku)).every((field) => OFFER_FIELDS.has(field));
      return isOfferOnly
        ? saveOffer(sql, changed, sku, stored)
        : save(sql, changed, sku, sku.spuId ?? stored.spuId, stored);
    });
  }
}

/**
 * A program's stock, like anyone's first, is a count of the warehouse, which includes the units that flash sales hold.
 * Staff edit the stock that they see, and a program that sends back the stock that it has read changes nothing.
 */
async function withSellableStock(sql: Sql, sku: SkuFields, stored: rows.StoredSku): Promise<SkuFields> {
  const isCount = stored.stock === null || currentActor()?.startsWith('key:') === true;
  if (!isCount || typeof sku.stock !== 'number' || sku.stock === stored.stock) return sku;
  const [sellable] = await withoutHeldUnits(sql, [{ skuId: stored.id, stock: sku.stock }]);
  return { ...sku, stock: sellable?.stock };
}

const toSaved = (id: SkuId, { onSale, awaitsPrice, price }: SkuOffer): SavedSku => ({
  id,
  isSale: onSale ? 1 : 0,
  awaitsPrice: awaitsPrice && price === 0,
});

/** A new price or stock needs no row but the SKU's own. */
async function saveOffer(
  sql: Sql,
  changed: Changed,
  sku: SkuFields,
  stored: rows.StoredSku,
): Promise<SavedSku> {
  const offer = offerAfter(stored, sku);
  if (offer.onSale !== stored.onSale) await rows.lockSpu(sql, stored.spuId);
  await rows.updateSku(sql, stored.id, sku, offer);
  await recordChanges(sql, [{ id: stored.id, before: stored, after: offer }]);
  changed.skuIds.add(stored.id);
  changed.spuIds.add(stored.spuId);
  return toSaved(stored.id, offer);
}

async function save(
  sql: Sql,
  changed: Changed,
  sku: SkuFields,
  spuId: number,
  stored?: rows.StoredSku,
): Promise<SavedSku | Rejection> {
  const spu = await rows.lockSpu(sql, spuId);
  if (!spu) return new Rejection(`spuId: there is no SPU ${spuId}`);

  const refusal = await checkReferences(sql, sku, spuId, stored);
  if (refusal) return refusal;
  const attributes = sku.skuAttrValueList && (await checkAttributes(sql, sku.skuAttrValueList));
  if (attributes instanceof Rejection) return attributes;
  const saleValues =
    sku.skuSaleAttrValueList && (await checkVariant(sql, sku.skuSaleAttrValueList, spuId, stored?.id));
  if (saleValues instanceof Rejection) return saleValues;

  const joinsSpu = spuId !== stored?.spuId;
  if (stored && joinsSpu) {
    await rows.lockSpu(sql, stored.spuId);
    await rows.leaveSpu(sql, stored);
    changed.spuIds.add(stored.spuId);
  }
  const gallery =
    sku.skuDefaultImg !== undefined || sku.skuImageList
      ? arrangeGallery(stored ? await rows.readGallery(sql, stored) : EMPTY_GALLERY, sku)
      : undefined;
  const fields: SkuFields = {
    ...sku,
    ...(joinsSpu && { tmId: sku.tmId ?? spu.tmId, category3Id: sku.category3Id ?? spu.category3Id }),
    skuDefaultImg: gallery?.defaultUrl,
  };

  const offer = offerAfter(stored ?? NEW_OFFER, sku);
  const id = stored?.id ?? (await rows.insertSku(sql, fields, offer));
  if (stored) {
    await rows.updateSku(sql, id, fields, offer);
    await recordChanges(sql, [{ id, before: stored, after: offer }]);
  }
  if (gallery) await rows.replacePictures(sql, id, gallery);
  if (attributes) await rows.replaceAttributes(sql, id, attributes);
  if (saleValues) await rows.replaceSaleValues(sql, id, spuId, saleValues);
  changed.skuIds.add(id);
  changed.spuIds.add(spuId);
  return toSaved(id, offer);
}
