import { fromCents, type PricePreview, type Sku, type SkuId, type SkuTitle } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { idsOf } from '../../database/row';
import { inCurrencyUnits, pricesInForce, type Prices } from '../prices/price-in-force';
import {
  PRICE_IN_FORCE,
  ScheduledPricesRepository,
  SELECT_PRICES,
} from '../prices/scheduled-prices.repository';
import { JOIN_SALE_ATTR } from '../spus/sale-attributes.repository';
import { SELECT_COUNTERS } from './counter-columns';
import { SHOWN_DESCRIPTION, SHOWN_PICTURE } from '../shown-content';
import { SkuEntity } from './sku.entity';
import { fromTagsColumn } from './tags-column';

type Lists = 'skuImageList' | 'skuAttrValueList' | 'skuSaleAttrValueList';
type SkuRow = Omit<Sku, Lists | 'scheduledPrice' | 'tags' | 'awaitsPrice'> & {
  tags: string | null;
  awaitsPrice: number;
};

/**
 * Staff get a SKU as it is `stored`, so that saving it as they read it never makes a sale price the regular one, or its
 * product's description its own. A `listed` SKU differs only in having the main picture that shoppers see.
 */
type View = 'stored' | 'listed' | 'forShoppers';

/** Reads whole SKUs with their child rows. The SQL is handwritten, because every uncached item page runs it. */
@Injectable()
export class SkuReadsRepository {
  constructor(
    private readonly database: Database,
    private readonly prices: ScheduledPricesRepository,
  ) {}

  /** Returns the newest first. */
  async findByIds(skuIds: readonly SkuId[], view: View = 'stored', sql: Sql = this.database): Promise<Sku[]> {
    const description = view === 'forShoppers' ? SHOWN_DESCRIPTION : 'sku_desc';
    const picture = view === 'listed' ? SHOWN_PICTURE : 'sku_default_img';
    const skus = await sql.rowsIn<SkuRow>(
      `SELECT id, spu_id AS spuId, ${SELECT_PRICES},
         sku_name AS skuName, ${description} AS skuDesc, weight, tm_id AS tmId, tags,
         category3_id AS category3Id, ${picture} AS skuDefaultImg, is_sale AS isSale, sku_code AS skuCode,
         barcode, variant_id AS variantId, stock, ${SELECT_COUNTERS}, awaits_price AND price = 0 AND NOT is_sale AS awaitsPrice
       FROM sku_info k WHERE id IN (?) ORDER BY id DESC`,
      skuIds,
    );
    const foundIds = idsOf(skus);
    const [scheduledPrices, imagesOf, attributesOf, saleValuesOf] = await Promise.all([
      this.prices.findInForce(sql, foundIds),
      this.findChildRows<Sku['skuImageList'][number]>(
        sql,
        `SELECT sku_id AS skuId, id, img_name AS imgName, img_url AS imgUrl, spu_img_id AS spuImgId,
           IF(is_default, '1', '0') AS isDefault
         FROM sku_image WHERE sku_id IN (?) ORDER BY id`,
        foundIds,
      ),
      this.findChildRows<Sku['skuAttrValueList'][number]>(
        sql,
        `SELECT s.sku_id AS skuId, s.attr_id AS attrId, v.id AS valueId, v.value_name AS valueName
         FROM sku_attr_value s JOIN base_attr_value v ON v.id = s.value_id
         WHERE s.sku_id IN (?) ORDER BY s.attr_id, s.value_id`,
        foundIds,
      ),
      this.findChildRows<Sku['skuSaleAttrValueList'][number]>(
        sql,
        `SELECT s.sku_id AS skuId, a.id AS saleAttrId, v.id AS saleAttrValueId,
           v.sale_attr_value_name AS saleAttrValueName
         FROM sku_sale_attr_value s JOIN spu_sale_attr_value v ON v.id = s.sale_attr_value_id ${JOIN_SALE_ATTR}
         WHERE s.sku_id IN (?) ORDER BY a.id`,
        foundIds,
      ),
    ]);
    return skus.map(({ awaitsPrice, ...sku }) => {
      const scheduled = scheduledPrices.get(sku.id);
      return {
        ...sku,
        ...(awaitsPrice === 1 && { awaitsPrice: true }),
        ...inCurrencyUnits(view === 'forShoppers' ? pricesInForce(sku, scheduled) : sku),
        scheduledPrice: scheduled
          ? {
              scheduleId: scheduled.scheduleId,
              price: fromCents(scheduled.price),
              endTime: scheduled.endTime?.toISOString() ?? null,
            }
          : null,
        tags: fromTagsColumn(sku.tags),
        weight: sku.weight && String(Number(sku.weight)),
        skuImageList: imagesOf(sku.id),
        skuAttrValueList: attributesOf(sku.id),
        skuSaleAttrValueList: saleValuesOf(sku.id),
      };
    });
  }

  async findIdsBySpu(spuId: number, sql: Sql = this.database): Promise<SkuId[]> {
    return idsOf(await sql.repository(SkuEntity).find({ select: { id: true }, where: { spuId } }));
  }

  findTitles(skuIds: readonly SkuId[]): Promise<SkuTitle[]> {
    return this.database.rowsIn(
      'SELECT id, sku_name AS skuName, is_sale AS isSale FROM sku_info WHERE id IN (?) ORDER BY id',
      skuIds,
    );
  }

  /** A SKU that does not exist is left out. */
  async findPricesAt(skuIds: readonly SkuId[], time: Date | undefined): Promise<PricePreview[]> {
    const skus = await this.database.rowsIn<Prices & { id: SkuId }>(
      `SELECT id, ${SELECT_PRICES} FROM sku_info k WHERE id IN (?) ORDER BY id`,
      skuIds,
    );
    const scheduled = await this.prices.findInForce(this.database, idsOf(skus), time);
    return skus.map((sku) => ({
      id: sku.id,
      ...inCurrencyUnits(pricesInForce(sku, scheduled.get(sku.id))),
      priceEndTime: scheduled.get(sku.id)?.endTime?.toISOString() ?? null,
      regularPrice: fromCents(sku.price),
    }));
  }

  /** Returns the price in force. */
  async findPrice(skuId: SkuId): Promise<number | null> {
    const sku = await this.database.first<{ price: string }>(
      `SELECT ${PRICE_IN_FORCE} AS price FROM sku_info k WHERE k.id = ?`,
      [skuId],
    );
    return sku ? Number(sku.price) : null;
  }

  private async findChildRows<Row>(
    sql: Sql,
    statement: string,
    skuIds: readonly SkuId[],
  ): Promise<(skuId: SkuId) => Omit<Row, 'skuId'>[]> {
    const rows = await sql.rowsIn<Row & { skuId: SkuId }>(statement, skuIds);
    const bySku = groupBy(rows, ({ skuId }) => skuId);
    return (owner) => (bySku[owner] ?? []).map(({ skuId, ...row }) => row);
  }
}
