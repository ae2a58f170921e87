import { Refusal, type NewSku, type Saved, type SkuFields, type SkuId, type SkuUpdate } from '@huojia/model';
import type { Sql } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';
import { recordChanges } from '../history/record-changes';
import { CatalogueWriter, type Changed } from '../outbox/catalogue-writer';
import { arrangeGallery, EMPTY_GALLERY } from './arrange-gallery';
import { checkAttributes, checkReferences, checkVariant } from './sku-checks';
import * as rows from './sku-rows';

export const noSuchSku = (field: string, skuId: SkuId): Refusal =>
  new Refusal(`${field}: there is no SKU ${skuId}`);

@Injectable()
export class SkusService {
  constructor(private readonly catalogue: CatalogueWriter) {}

  create(sku: NewSku): Promise<Saved | Refusal> {
    return this.catalogue.write('edit', (sql, changed) => save(sql, changed, sku, sku.spuId));
  }

  update(sku: SkuUpdate): Promise<Saved | Refusal> {
    return this.edit(sku.id, sku, 'id');
  }

  setShelfState(skuId: SkuId, isSale: boolean): Promise<Saved | Refusal> {
    return this.edit(skuId, { isSale }, 'skuId');
  }

  remove(skuId: SkuId): Promise<Refusal | null> {
    return this.catalogue.write('edit', async (sql, changed) => {
      const stored = await rows.lockSku(sql, skuId);
      if (!stored) return noSuchSku('skuId', skuId);
      await rows.lockSpu(sql, stored.spuId);
      await rows.deleteSkus(sql, [skuId]);
      const before = { price: stored.price, onSale: stored.isSale === 1 };
      await recordChanges(sql, [{ id: skuId, before, after: { ...before, onSale: false } }]);
      changed.skuIds.add(skuId);
      changed.spuIds.add(stored.spuId);
      return null;
    });
  }

  private edit(skuId: SkuId, sku: SkuFields, idField: string): Promise<Saved | Refusal> {
    return this.catalogue.write('edit', async (sql, changed) => {
      const stored = await rows.lockSku(sql, skuId);
      return stored ? save(sql, changed, sku, sku.spuId ?? stored.spuId, stored) : noSuchSku(idField, skuId);
    });
  }
}

async function save(
  sql: Sql,
  changed: Changed,
  sku: SkuFields,
  spuId: number,
  stored?: rows.StoredSku,
): Promise<Saved | Refusal> {
  const spu = await rows.lockSpu(sql, spuId);
  if (!spu) return new Refusal(`spuId: there is no SPU ${spuId}`);

  const refusal = await checkReferences(sql, sku, spuId, stored);
  if (refusal) return refusal;
  const attributes = sku.skuAttrValueList && (await checkAttributes(sql, sku.skuAttrValueList));
  if (attributes instanceof Refusal) return attributes;
  const saleValues =
    sku.skuSaleAttrValueList && (await checkVariant(sql, sku.skuSaleAttrValueList, spuId, stored?.id));
  if (saleValues instanceof Refusal) return saleValues;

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

  const id = stored?.id ?? (await rows.insertSku(sql, fields));
  if (stored) {
    await rows.updateSku(sql, id, fields);
    const before = { price: stored.price, onSale: stored.isSale === 1 };
    await recordChanges(sql, [
      { id, before, after: { price: sku.price ?? before.price, onSale: sku.isSale ?? before.onSale } },
    ]);
  }
  if (gallery) await rows.replacePictures(sql, id, gallery);
  if (attributes) await rows.replaceAttributes(sql, id, attributes);
  if (saleValues) await rows.replaceSaleValues(sql, id, spuId, saleValues);
  changed.skuIds.add(id);
  changed.spuIds.add(spuId);
  return { id };
}
