import {
  Rejection,
  type NewSku,
  type SavedSku,
  type SkuFields,
  type SkuId,
  type SkuUpdate,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import type { Sql } from '@huojia/platform/mysql';
import { currentActor, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { ChangeSet } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { withoutUndefined } from '../../database/row';
import type { Settings } from '../../settings';
import { HeldUnitsService } from '../allotments/held-units.service';
import { HistoryRepository } from '../history/history.repository';
import { describeUnconfirmedPrice } from '../prices/price-guard';
import { describeListPriceClash } from '../prices/price-in-force';
import { SpusRepository } from '../spus/spus.repository';
import { noSuchSpu } from '../spus/spus.service';
import { arrangeGallery, type Gallery } from './arrange-gallery';
import { nextSellingState, type SellingState } from './shelf-state';
import { SkuDetailsRepository } from './sku-details.repository';
import { SkuValidator } from './sku-validator';
import { SkusRepository, type LockedSku } from './skus.repository';

export const noSuchSku = (field: string, skuId: SkuId): Rejection =>
  new Rejection(problem('goods.noSuchSku', { id: skuId }, field));

export const NEW_SKU_STATE: SellingState = {
  price: 0,
  listPrice: null,
  stock: null,
  onSale: false,
  awaitsPrice: false,
};
const SELLING_STATE_FIELDS: ReadonlySet<string> = new Set([
  'id',
  'price',
  'listPrice',
  'stock',
  'isSale',
  'confirmPrice',
]);

const isCalledWithApiKey = (): boolean => currentActor()?.startsWith('key:') === true;

/** Creates, changes and deletes single SKUs. */
@Injectable()
export class SkusService {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly skus: SkusRepository,
    private readonly details: SkuDetailsRepository,
    private readonly spus: SpusRepository,
    private readonly validator: SkuValidator,
    private readonly heldUnits: HeldUnitsService,
    private readonly history: HistoryRepository,
    private readonly requests: IdempotentRequests,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async create(sku: NewSku): Promise<SavedSku | Rejection> {
    return (
      checkListPrice(sku, NEW_SKU_STATE) ??
      this.catalogue.write('edit', (sql, changes) =>
        this.requests.once(sql, () => this.save(sql, changes, sku, sku.spuId)),
      )
    );
  }

  update(sku: SkuUpdate): Promise<SavedSku | Rejection> {
    return this.edit(sku.id, sku, 'id');
  }

  setShelfState(skuId: SkuId, isSale: boolean): Promise<SavedSku | Rejection> {
    return this.edit(skuId, { isSale }, 'skuId');
  }

  delete(skuId: SkuId): Promise<Rejection | null> {
    return this.catalogue.write('edit', async (sql, changes) => {
      const stored = await this.skus.lock(sql, skuId);
      if (!stored) return noSuchSku('skuId', skuId);
      const saleIds = (await this.heldUnits.findSaleIds(sql, [skuId])).get(skuId);
      if (saleIds)
        return new Rejection(
          problem('goods.inFlashSale', { skuId, skuName: stored.skuName, saleIds }, 'skuId'),
        );
      await this.spus.lock(sql, stored.spuId);
      await this.skus.delete(sql, [skuId]);
      await this.history.record(sql, [{ id: skuId, before: stored, after: { ...stored, onSale: false } }]);
      changes.addSku(stored);
      return null;
    });
  }

  /** @param idField what a rejection calls the id */
  private edit(skuId: SkuId, sent: SkuFields, idField: string): Promise<SavedSku | Rejection> {
    return this.catalogue.write('edit', async (sql, changes) => {
      const stored = await this.skus.lock(sql, skuId);
      if (!stored) return noSuchSku(idField, skuId);
      const rejection = checkListPrice(sent, stored) ?? this.checkPriceChange(sent, stored);
      if (rejection) return rejection;
      const sku = await this.withSellableStock(sql, sent, stored);
      if (sku.isSale && sku.price === undefined && stored.price === 0)
        return new Rejection(problem('goods.unpriced', { skuId, skuName: stored.skuName }, 'price'));
      return Object.keys(withoutUndefined(sku)).every((field) => SELLING_STATE_FIELDS.has(field))
        ? this.saveSellingState(sql, changes, sku, stored)
        : this.save(sql, changes, sku, sku.spuId ?? stored.spuId, stored);
    });
  }

  /** Staff are not asked, because gmall's admins have no way to confirm. */
  private checkPriceChange(sku: SkuFields, stored: LockedSku): Rejection | undefined {
    const problem =
      isCalledWithApiKey() && describeUnconfirmedPrice(stored.price, sku, this.settings.PRICE_GUARD_FACTOR);
    return problem ? new Rejection(problem) : undefined;
  }

  /**
   * Subtracts the units that flash sales hold when the sent stock is a warehouse count, which includes them. That is
   * so when it comes with an API key, or is the SKU's first tracked stock. Staff edit the sellable stock that they
   * see, so theirs is saved as sent. Sending back the stored stock changes nothing.
   */
  private async withSellableStock(sql: Sql, sku: SkuFields, stored: LockedSku): Promise<SkuFields> {
    const isWarehouseCount = stored.stock === null || isCalledWithApiKey();
    if (!isWarehouseCount || typeof sku.stock !== 'number' || sku.stock === stored.stock) return sku;
    const [sellable] = await this.heldUnits.subtractHeldUnits(sql, [{ skuId: stored.id, stock: sku.stock }]);
    return { ...sku, stock: sellable?.stock };
  }

  /** The fast path: a new price or stock locks no row but the SKU's own. */
  private async saveSellingState(
    sql: Sql,
    changes: ChangeSet,
    sku: SkuFields,
    stored: LockedSku,
  ): Promise<SavedSku> {
    const state = nextSellingState(stored, sku);
    if (state.onSale !== stored.onSale) await this.spus.lock(sql, stored.spuId);
    await this.skus.update(sql, stored.id, sku, state);
    await this.history.record(sql, [{ id: stored.id, before: stored, after: state }]);
    changes.addSku(stored);
    return toSavedSku(stored.id, state);
  }

  private async save(
    sql: Sql,
    changes: ChangeSet,
    sku: SkuFields,
    spuId: number,
    stored?: LockedSku,
  ): Promise<SavedSku | Rejection> {
    const spu = await this.spus.lock(sql, spuId);
    if (!spu) return noSuchSpu('spuId', spuId);
    const choices = await this.validator.validate(sql, sku, spuId, stored);
    if (choices instanceof Rejection) return choices;

    const joinsSpu = spuId !== stored?.spuId;
    if (stored && joinsSpu) {
      await this.spus.lock(sql, stored.spuId);
      await this.details.detachFromSpu(sql, [stored.id]);
      changes.add('spu', stored.spuId);
    }
    const changesGallery = sku.skuDefaultImg !== undefined || sku.skuImageList !== undefined;
    const gallery = changesGallery ? arrangeGallery(await this.readGallery(sql, stored), sku) : undefined;
    const fields: SkuFields = {
      ...sku,
      ...(joinsSpu && { tmId: sku.tmId ?? spu.tmId, category3Id: sku.category3Id ?? spu.category3Id }),
      skuDefaultImg: gallery?.defaultUrl,
    };

    const state = nextSellingState(stored ?? NEW_SKU_STATE, sku);
    const id = stored?.id ?? (await this.skus.create(sql, fields, state));
    if (stored) {
      await this.skus.update(sql, id, fields, state);
      await this.history.record(sql, [{ id, before: stored, after: state }]);
    }
    if (gallery) await this.details.replacePictures(sql, id, gallery);
    if (choices.attributes) await this.details.replaceAttributes(sql, id, choices.attributes);
    if (choices.saleValueIds) await this.details.replaceSaleValues(sql, id, spuId, choices.saleValueIds);
    changes.addSku({ id, spuId });
    return toSavedSku(id, state);
  }

  private async readGallery(sql: Sql, sku: LockedSku | undefined): Promise<Gallery> {
    if (!sku) return { defaultUrl: null, pictures: [] };
    return { defaultUrl: sku.skuDefaultImg, pictures: await this.details.findPictures(sql, [sku.id]) };
  }
}

/**
 * Only a save that sets a list price is checked, because a program that knows nothing of list prices must still be able
 * to raise a price. That includes gmall's admin, which sends the stored list price back with the rest of its form.
 */
function checkListPrice(sku: SkuFields, stored: SellingState): Rejection | undefined {
  const isSentBack = sku.skuName !== undefined && sku.listPrice === stored.listPrice;
  if (sku.listPrice === undefined || isSentBack) return undefined;
  const clash = describeListPriceClash(nextSellingState(stored, sku));
  return clash === undefined ? undefined : new Rejection(clash);
}

function toSavedSku(id: SkuId, { onSale, awaitsPrice, price }: SellingState): SavedSku {
  return { id, isSale: onSale ? 1 : 0, awaitsPrice: awaitsPrice && price === 0 };
}
