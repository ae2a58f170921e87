import {
  cellsOf,
  digestOf,
  fromCents,
  type ExportedProduct,
  type ExportedSku,
  type ExportSummary,
  type SkuId,
} from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { omit } from 'es-toolkit';
import { ScheduledPricesRepository } from '../../catalogue/prices/scheduled-prices.repository';
import { ExportedGoodsRepository, type CurrentGoods } from '../goods/exported-goods.repository';
import { GoodsRepository } from '../goods/goods.repository';
import { ExportRepository } from './export.repository';

/** Serves the catalogue a page at a time, each from one snapshot. The client writes the file. */
@Injectable()
export class ExportService {
  constructor(
    private readonly database: Database,
    private readonly pages: ExportRepository,
    private readonly goods: GoodsRepository,
    private readonly exported: ExportedGoodsRepository,
    private readonly prices: ScheduledPricesRepository,
  ) {}

  getSummary(): Promise<ExportSummary> {
    return this.database.snapshot(async (sql) => ({
      shop: await this.goods.findShopId(sql),
      ...(await this.pages.summarise(sql)),
    }));
  }

  /** A product's own fields are given only with its first SKU. */
  listSkusAfter(after: SkuId): Promise<ExportedSku[]> {
    return this.database.snapshot(async (sql) => {
      const skuIds = await this.pages.findNextSkuIds(sql, after);
      const skus = await this.exported.findSkus(sql, skuIds);
      const scheduled = await this.prices.findInForce(sql, skuIds);
      const scheduledAmounts = new Map([...scheduled].map(([id, { price }]) => [id, fromCents(price)]));
      return skus.map((sku) => ({
        ...omit(sku, ['spuId', 'createTime', 'isFirst']),
        scheduledPrice: scheduledAmounts.get(sku.id) ?? null,
        digests: digestCells(sku),
        spuName: sku.isFirst && sku.spuName !== sku.title ? sku.spuName : null,
        spuDescription: sku.isFirst ? sku.spuDescription : null,
        spuImages: sku.isFirst ? sku.spuImages : [],
        posters: sku.isFirst ? sku.posters : [],
      }));
    });
  }

  listEmptyProductsAfter(after: number): Promise<ExportedProduct[]> {
    return this.database.snapshot(async (sql) => {
      const products = await this.exported.findProducts(
        sql,
        await this.pages.findNextEmptySpuIds(sql, after),
      );
      return products.map((product) => ({
        ...omit(product, ['spuId', 'createTime', 'hasSkus']),
        digests: digestCells(product),
      }));
    });
  }
}

/** The client builds the row's `exportStamp` from these. */
function digestCells(goods: CurrentGoods): Record<string, string> {
  const filled = [...cellsOf(goods)].filter(([, cell]) => cell !== '');
  return Object.fromEntries(filled.map(([column, cell]) => [column, digestOf(cell)]));
}
