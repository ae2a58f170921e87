import {
  Allotment,
  AllotmentOutcome,
  AttrInfo,
  CaptureState,
  CatalogueIds,
  CategoryTree,
  CategoryView,
  KeyHolder,
  Listing,
  OnSaleSummary,
  OrderedSku,
  Sku,
  SkuOffer,
  SkuSnapshot,
  SkuUpdateTime,
  SpuPicture,
  SpuSaleAttr,
  Trademark,
  VariantMap,
  type AllotmentAdoption,
  type AllotmentRequest,
  type AllotmentSettlement,
  type AllotmentSoldCount,
  type ChangedGoods,
  type RevokedTokens,
  type SkuId,
  type OrderedSkuKeys,
  type OrderEvent,
  type OrderSales,
} from '@huojia/contracts';
import { HealthService } from '@huojia/platform/nest';
import { SETTINGS, type ServiceSettings } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { z } from 'zod';
import { ServiceHttpClient } from './service-http-client';

const INNER = '/api/product/inner';

const responses = {
  sku: Sku.nullable(),
  brand: Trademark.nullable(),
  price: z.number().nullable(),
  attributes: z.array(AttrInfo),
  categoryView: CategoryView.nullable(),
  categoryTree: z.object({ data: CategoryTree }),
  updateTimes: z.array(SkuUpdateTime),
  listings: z.array(Listing),
  saleAttributes: z.array(SpuSaleAttr),
  posters: z.array(SpuPicture),
  snapshots: z.array(SkuSnapshot),
  ids: z.array(z.int()),
  found: z.boolean(),
  keyHolder: KeyHolder.nullable(),
  keyHolders: z.record(z.string(), KeyHolder),
  offers: z.array(SkuOffer),
  orderedSkus: z.array(OrderedSku),
  allotments: z.array(Allotment),
};

/** Calls the product service's inner routes. */
@Injectable()
export class ProductClient implements OnApplicationShutdown {
  private readonly reads: ServiceHttpClient;
  /**
   * For calls that lock a SKU's row. They have their own connections and circuit breaker, so that waiting for a lock
   * does not affect the reads.
   */
  private readonly writes: ServiceHttpClient;

  constructor(@Inject(SETTINGS) settings: ServiceSettings & { PRODUCT_URL: string }, health: HealthService) {
    this.reads = new ServiceHttpClient('product', settings.PRODUCT_URL, settings.INNER_KEY);
    this.writes = new ServiceHttpClient('product', settings.PRODUCT_URL, settings.INNER_KEY);
    health.addCheck('product', () => this.reads.ping());
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.reads.close(), this.writes.close()]);
  }

  sku(skuId: SkuId): Promise<Sku | null> {
    return this.reads.call(`${INNER}/getSkuInfo/${skuId}`, responses.sku);
  }

  price(skuId: SkuId): Promise<number | null> {
    return this.reads.call(`${INNER}/getSkuPrice/${skuId}`, responses.price);
  }

  brand(tmId: number): Promise<Trademark | null> {
    return this.reads.call(`${INNER}/getTrademark/${tmId}`, responses.brand);
  }

  attributes(skuId: SkuId): Promise<AttrInfo[]> {
    return this.reads.call(`${INNER}/getAttrList/${skuId}`, responses.attributes);
  }

  categoryView(category3Id: number): Promise<CategoryView | null> {
    return this.reads.call(`${INNER}/getCategoryView/${category3Id}`, responses.categoryView);
  }

  async categoryTree(): Promise<CategoryTree> {
    return (await this.reads.call('/api/product/getBaseCategoryList', responses.categoryTree)).data;
  }

  onSaleSummary(): Promise<OnSaleSummary> {
    return this.reads.call(`${INNER}/getOnSaleSummary`, OnSaleSummary);
  }

  /** The next page of the SKUs on sale, in order. */
  updateTimesAfter(skuId: SkuId): Promise<SkuUpdateTime[]> {
    return this.reads.call(`${INNER}/getUpdateTimesAfter/${skuId}`, responses.updateTimes);
  }

  /** The next page of the SKUs on sale, in order. */
  listingsAfter(skuId: SkuId): Promise<Listing[]> {
    return this.reads.call(`${INNER}/getListingsAfter/${skuId}`, responses.listings);
  }

  saleAttributes(skuId: SkuId, spuId: number): Promise<SpuSaleAttr[]> {
    return this.reads.call(
      `${INNER}/getSpuSaleAttrListCheckBySku/${skuId}/${spuId}`,
      responses.saleAttributes,
    );
  }

  variants(spuId: number): Promise<VariantMap> {
    return this.reads.call(`${INNER}/getSkuValueIdsMap/${spuId}`, VariantMap);
  }

  spuExists(spuId: number): Promise<boolean> {
    return this.reads.call(`${INNER}/spuExists/${spuId}`, responses.found);
  }

  posters(spuId: number): Promise<SpuPicture[]> {
    return this.reads.call(`${INNER}/findSpuPosterBySpuId/${spuId}`, responses.posters);
  }

  /** The SKUs as they are now. One that does not exist is left out. */
  snapshots(skuIds: readonly SkuId[]): Promise<SkuSnapshot[]> {
    return this.reads.call(`${INNER}/getSkuSnapshots`, responses.snapshots, { skuIds });
  }

  /** The next page of all SKU ids, in order. */
  skuIdsAfter(skuId: SkuId): Promise<SkuId[]> {
    return this.reads.call(`${INNER}/getSkuIdsAfter/${skuId}`, responses.ids);
  }

  existingSkuIds(skuIds: readonly SkuId[]): Promise<SkuId[]> {
    return this.reads.call(`${INNER}/getExistingSkuIds`, responses.ids, { skuIds });
  }

  /** Returns those of the ids that the catalogue does not have. A SKU that is off sale exists. */
  findUnknownIds(ids: CatalogueIds): Promise<CatalogueIds> {
    return this.reads.call(`${INNER}/getUnknownIds`, CatalogueIds, ids);
  }

  skuCount(after: SkuId = 0): Promise<number> {
    return this.reads.call(`${INNER}/getSkuCountAfter/${after}`, z.int());
  }

  /** The ids, as text, of SKUs that plain SQL stored outside the range of ids. No other call accepts such ids. */
  outOfRangeSkuIds(): Promise<string[]> {
    return this.reads.call(`${INNER}/getOutOfRangeSkuIds`, z.array(z.string()));
  }

  /** A SKU that does not exist is left out. */
  offers(skuIds: readonly SkuId[]): Promise<SkuOffer[]> {
    return this.reads.call(`${INNER}/getSkuOffers`, responses.offers, { skuIds });
  }

  /** Returns the allotments of the flash sales that are not over. */
  allotments(): Promise<Allotment[]> {
    return this.reads.call(`${INNER}/getAllotments`, responses.allotments);
  }

  reserveAllotment(request: AllotmentRequest): Promise<AllotmentOutcome> {
    return this.writes.call(`${INNER}/reserveAllotment`, AllotmentOutcome, request);
  }

  /** False when there is no such SKU. */
  adoptAllotment(adoption: AllotmentAdoption): Promise<boolean> {
    return this.writes.call(`${INNER}/adoptAllotment`, responses.found, adoption);
  }

  async countSold(sales: AllotmentSoldCount): Promise<void> {
    await this.writes.call(`${INNER}/countSold`, responses.found, sales);
  }

  /** False when the allotment has changed since it was read. */
  settleAllotment(settlement: AllotmentSettlement): Promise<boolean> {
    return this.writes.call(`${INNER}/settleAllotment`, responses.found, settlement);
  }

  /** Idempotent. */
  async addOrderEvents(events: readonly OrderEvent[]): Promise<void> {
    await this.writes.call(`${INNER}/addOrderEvents`, z.null(), { events });
  }

  /** Returns the SKUs, on sale or not, that have one of the ids or codes. */
  findOrderedSkus(keys: OrderedSkuKeys): Promise<OrderedSku[]> {
    return this.reads.call(`${INNER}/orders/findSkus`, responses.orderedSkus, keys);
  }

  /** Adds the orders to their SKUs' `saleCount`, once for each order's id. */
  async countOrders(orders: readonly OrderSales[]): Promise<void> {
    await this.writes.call(`${INNER}/orders/count`, z.null(), { orders });
  }

  captureState(): Promise<CaptureState> {
    return this.reads.call(`${INNER}/getCaptureState`, CaptureState);
  }

  async markChanged(goods: ChangedGoods): Promise<void> {
    await this.reads.call(`${INNER}/markChanged`, z.null(), goods);
  }

  isRevoked(subjects: readonly string[]): Promise<boolean> {
    return this.reads.call(`${INNER}/isRevoked`, responses.found, { subjects });
  }

  holderOfKey(key: string): Promise<KeyHolder | null> {
    return this.reads.call(`${INNER}/getKeyHolder`, responses.keyHolder, { key });
  }

  holdersByKeyHash(): Promise<Record<string, KeyHolder>> {
    return this.reads.call(`${INNER}/getKeyHolders`, responses.keyHolders);
  }

  async revoke(revoked: RevokedTokens): Promise<void> {
    await this.reads.call(`${INNER}/revoke`, z.null(), { revoked });
  }

  /** False when there is no such SKU, or when it cannot go on sale because its price is 0. */
  setShelfState(skuId: SkuId, onSale: boolean): Promise<boolean> {
    return this.writes.call(`${INNER}/setShelfState/${skuId}`, responses.found, { onSale });
  }
}
