import { MAX_LISTING_DESCRIPTION, type Listing, type NamedValue, type SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { compact, groupBy, uniq } from 'es-toolkit';
import {
  inCurrencyUnits,
  pricesInForce,
  type Prices,
  type ScheduledPrice,
} from '../catalogue/prices/price-in-force';
import { ScheduledPricesRepository, SELECT_PRICES } from '../catalogue/prices/scheduled-prices.repository';
import { SHOWN_DESCRIPTION } from '../catalogue/shown-content';
import { JOIN_SALE_ATTR } from '../catalogue/spus/sale-attributes.repository';
import { idsOf } from '../database/row';
import { ON_SALE_AFTER } from './on-sale.repository';

/** Item pages share the event loops of both services, so a page must take only milliseconds to build and to parse. */
const PAGE_SIZE = 500;

interface ListingRow
  extends Pick<Listing, 'id' | 'spuId' | 'title' | 'description' | 'barcode' | 'brand'>, Prices {
  defaultImg: string | null;
  stock: number | null;
  category1Name: string | null;
  category2Name: string | null;
  category3Name: string | null;
}

/** Reads the product feed's SKUs a page at a time. No connection or snapshot is held between pages. */
@Injectable()
export class ListingsRepository {
  constructor(
    private readonly database: Database,
    private readonly prices: ScheduledPricesRepository,
  ) {}

  findAfter(skuId: SkuId): Promise<Listing[]> {
    return this.database.snapshot(async (sql) => {
      // The category is a LEFT JOIN because, with an inner join, MariaDB starts from the categories and scans all goods.
      const skus = await sql.rows<ListingRow>(
        `SELECT k.id, CAST(k.spu_id AS CHAR) AS spuId, k.sku_name AS title, LEFT(${SHOWN_DESCRIPTION}, ?) AS description,
           k.barcode, k.sku_default_img AS defaultImg, ${SELECT_PRICES}, k.stock, t.tm_name AS brand,
           c.category1_name AS category1Name, c.category2_name AS category2Name, c.category3_name AS category3Name
         FROM sku_info k
         LEFT JOIN base_category_view c ON c.id = k.category3_id
         LEFT JOIN base_trademark t ON t.id = k.tm_id
         WHERE ${ON_SALE_AFTER} AND k.price > 0 ORDER BY k.id LIMIT ?`,
        [MAX_LISTING_DESCRIPTION, skuId, PAGE_SIZE],
      );
      const skuIds = idsOf(skus);
      const picturesOf = await findValues(
        sql,
        `SELECT sku_id AS skuId, '' AS name, img_url AS value FROM sku_image WHERE sku_id IN (?) ORDER BY id`,
        skuIds,
      );
      const productPicturesOf = await findValues(
        sql,
        `SELECT STRAIGHT_JOIN k.id AS skuId, '' AS name, i.img_url AS value
         FROM sku_info k JOIN spu_image i ON i.spu_id = k.spu_id WHERE k.id IN (?) ORDER BY i.id`,
        idsOf(skus.filter(({ id, defaultImg }) => defaultImg === null && picturesOf(id).length === 0)),
      );
      const saleValuesOf = await findValues(
        sql,
        `SELECT STRAIGHT_JOIN s.sku_id AS skuId, a.sale_attr_name AS name, v.sale_attr_value_name AS value
         FROM sku_sale_attr_value s JOIN spu_sale_attr_value v ON v.id = s.sale_attr_value_id ${JOIN_SALE_ATTR}
         WHERE s.sku_id IN (?) ORDER BY a.id`,
        skuIds,
      );
      const attributesOf = await findValues(
        sql,
        `SELECT STRAIGHT_JOIN s.sku_id AS skuId, a.attr_name AS name, v.value_name AS value
         FROM sku_attr_value s JOIN base_attr_info a ON a.id = s.attr_id JOIN base_attr_value v ON v.id = s.value_id
         WHERE s.sku_id IN (?) ORDER BY s.sku_id, s.attr_id, s.value_id`,
        skuIds,
      );
      const scheduled = await this.prices.findInForce(sql, skuIds);
      const periods = await this.findPeriods(sql, [...scheduled.values()]);

      return skus.map(({ defaultImg, stock, category1Name, category2Name, category3Name, ...sku }) => {
        const scheduledPrice = scheduled.get(sku.id);
        return {
          ...sku,
          ...inCurrencyUnits(pricesInForce(sku, scheduledPrice)),
          pricePeriod: (scheduledPrice && periods.get(scheduledPrice.scheduleId)) ?? null,
          categoryNames: compact([category1Name, category2Name, category3Name]),
          pictures: compact([
            defaultImg,
            ...[...picturesOf(sku.id), ...productPicturesOf(sku.id)].map(({ value }) => value),
          ]),
          inStock: stock === null || stock > 0,
          saleValues: saleValuesOf(sku.id),
          attributes: attributesOf(sku.id),
        };
      });
    });
  }

  /** Returns the periods of the schedules that end, by id. An imported offer may have no start, and is given now. */
  private async findPeriods(
    sql: Sql,
    prices: readonly ScheduledPrice[],
  ): Promise<Map<number, Listing['pricePeriod']>> {
    const rows = await sql.rowsIn<{ id: number; startTime: Date; endTime: Date }>(
      `SELECT id, COALESCE(start_time, NOW(3)) AS startTime, end_time AS endTime
       FROM price_schedule WHERE id IN (?) AND end_time IS NOT NULL`,
      uniq(prices.map(({ scheduleId }) => scheduleId)),
    );
    return new Map(
      rows.map(({ id, startTime, endTime }) => [
        id,
        { startTime: startTime.toISOString(), endTime: endTime.toISOString() },
      ]),
    );
  }
}

async function findValues(
  sql: Sql,
  statement: string,
  skuIds: readonly SkuId[],
): Promise<(skuId: SkuId) => NamedValue[]> {
  const rows = await sql.rowsIn<NamedValue & { skuId: SkuId }>(statement, skuIds);
  const bySku = groupBy(rows, ({ skuId }) => skuId);
  return (skuId) => (bySku[skuId] ?? []).map(({ name, value }) => ({ name, value }));
}
