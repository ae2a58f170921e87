import {
  AttrInfo,
  CaptureState,
  CategoryView,
  KeyHolder,
  Sku,
  SkuSnapshot,
  SpuPicture,
  SpuSaleAttr,
  Trademark,
  VariantMap,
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
};

export class ProductClient {
  private readonly connection: ServiceConnection;

  constructor(url: string, innerKey: string) {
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

  async revoke(revoked: Revoked): Promise<void> {
    await this.connection.call(`${INNER}/revoke`, z.null(), { revoked });
  }

  /** False when there is no such SKU. */
  setShelfState(skuId: SkuId, onSale: boolean): Promise<boolean> {
    return this.connection.call(`${INNER}/setShelfState/${skuId}`, answers.found, { onSale });
  }
}
