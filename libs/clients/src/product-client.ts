import {
  Allotment,
  AllotmentOutcome,
  AttrInfo,
  CaptureState,
  CategoryView,
  KeyHolder,
  Sku,
  SaleGoods,
  SkuSnapshot,
  SpuPicture,
  SpuSaleAttr,
  Trademark,
  VariantMap,
  type AllotmentAdoption,
  type AllotmentRequest,
  type AllotmentSales,
  type AllotmentSettlement,
  type ChangedGoods,
  type Revoked,
  type SkuId,
} from '@huojia/model';
import { z } from 'zod';
import { ServiceConnection } from './service-connection';

const INNER = '/api/product/inner';

const answers = {
  sku: Sku.nullable(),
  brand: Trademark.nullable(),
  price: z.number().nullable(),
  attributes: z.array(AttrInfo),
  categoryView: CategoryView.nullable(),
  saleAttributes: z.array(SpuSaleAttr),
  posters: z.array(SpuPicture),
  snapshots: z.array(SkuSnapshot),
  ids: z.array(z.int()),
  found: z.boolean(),
  keyHolder: KeyHolder.nullable(),
  keyHolders: z.record(z.string(), KeyHolder),
  offers: z.array(SaleGoods),
  allotments: z.array(Allotment),
};

export class ProductClient {
  private readonly connection: ServiceConnection;
  /** For calls that lock a SKU. While they wait for one, they use up no connection or circuit breaker of the reads. */
  private readonly writes: ServiceConnection;

  constructor(url: string, innerKey: string) {
    this.writes = new ServiceConnection('product', url, innerKey);
    this.connection = new ServiceConnection('product', url, innerKey);
  }

  sku(skuId: SkuId): Promise<Sku | null> {
    return this.connection.call(`${INNER}/getSkuInfo/${skuId}`, answers.sku);
  }

  price(skuId: SkuId): Promise<number | null> {
    return this.connection.call(`${INNER}/getSkuPrice/${skuId}`, answers.price);
  }

  brand(tmId: number): Promise<Trademark | null> {
    return this.connection.call(`${INNER}/getTrademark/${tmId}`, answers.brand);
  }

  attributes(skuId: SkuId): Promise<AttrInfo[]> {
    return this.connection.call(`${INNER}/getAttrList/${skuId}`, answers.attributes);
  }

  categoryView(category3Id: number): Promise<CategoryView | null> {
    return this.connection.call(`${INNER}/getCategoryView/${category3Id}`, answers.categoryView);
  }

  saleAttributes(skuId: SkuId, spuId: number): Promise<SpuSaleAttr[]> {
    return this.connection.call(
      `${INNER}/getSpuSaleAttrListCheckBySku/${skuId}/${spuId}`,
      answers.saleAttributes,
    );
  }

  variants(spuId: number): Promise<VariantMap> {
    return this.connection.call(`${INNER}/getSkuValueIdsMap/${spuId}`, VariantMap);
  }

  posters(spuId: number): Promise<SpuPicture[]> {
    return this.connection.call(`${INNER}/findSpuPosterBySpuId/${spuId}`, answers.posters);
  }

  /** The SKUs as they are now. One that does not exist is left out. */
  snapshots(skuIds: readonly SkuId[]): Promise<SkuSnapshot[]> {
    return this.connection.call(`${INNER}/getSkuSnapshots`, answers.snapshots, { skuIds });
  }

  /** The next page of all SKU ids, in order. */
  skuIdsAfter(skuId: SkuId): Promise<SkuId[]> {
    return this.connection.call(`${INNER}/getSkuIdsAfter/${skuId}`, answers.ids);
  }

  existingSkuIds(skuIds: readonly SkuId[]): Promise<SkuId[]> {
    return this.connection.call(`${INNER}/getExistingSkuIds`, answers.ids, { skuIds });
  }

  skuCount(after: SkuId = 0): Promise<number> {
    return this.connection.call(`${INNER}/getSkuCountAfter/${after}`, z.int());
  }

  /** The ids, as text, of SKUs that plain SQL stored outside the range of ids. No other call can name them. */
  outOfRangeSkuIds(): Promise<string[]> {
    return this.connection.call(`${INNER}/getOutOfRangeSkuIds`, z.array(z.string()));
  }

  /** A SKU that does not exist is left out. */
  offers(skuIds: readonly SkuId[]): Promise<SaleGoods[]> {
    return this.connection.call(`${INNER}/getSkuOffers`, answers.offers, { skuIds });
  }

  /** Those of the flash sales that are not over. */
  allotments(): Promise<Allotment[]> {
    return this.connection.call(`${INNER}/getAllotments`, answers.allotments);
  }

  reserveAllotment(request: AllotmentRequest): Promise<AllotmentOutcome> {
    return this.writes.call(`${INNER}/reserveAllotment`, AllotmentOutcome, request);
  }

  /** False when there is no such SKU. */
  adoptAllotment(adoption: AllotmentAdoption): Promise<boolean> {
    return this.writes.call(`${INNER}/adoptAllotment`, answers.found, adoption);
  }

  async countSold(sales: AllotmentSales): Promise<void> {
    await this.writes.call(`${INNER}/countSold`, answers.found, sales);
  }

  /** False when the allotment has changed since it was read. */
  settleAllotment(settlement: AllotmentSettlement): Promise<boolean> {
    return this.writes.call(`${INNER}/settleAllotment`, answers.found, settlement);
  }

  captureState(): Promise<CaptureState> {
    return this.connection.call(`${INNER}/getCaptureState`, CaptureState);
  }

  async markChanged(goods: ChangedGoods): Promise<void> {
    await this.connection.call(`${INNER}/markChanged`, z.null(), goods);
  }

  isRevoked(subjects: readonly string[]): Promise<boolean> {
    return this.connection.call(`${INNER}/isRevoked`, answers.found, { subjects });
  }

  holderOfKey(key: string): Promise<KeyHolder | null> {
    return this.connection.call(`${INNER}/getKeyHolder`, answers.keyHolder, { key });
  }

  holdersByKeyHash(): Promise<Record<string, KeyHolder>> {
    return this.connection.call(`${INNER}/getKeyHolders`, answers.keyHolders);
  }

  async revoke(revoked: Revoked): Promise<void> {
    await this.connection.call(`${INNER}/revoke`, z.null(), { revoked });
  }

  /** False when there is no such SKU. */
  setShelfState(skuId: SkuId, onSale: boolean): Promise<boolean> {
    return this.writes.call(`${INNER}/setShelfState/${skuId}`, answers.found, { onSale });
  }
}
