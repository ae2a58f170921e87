import {
  cellsOf,
  digestOf,
  type ExportedProduct,
  type ExportedSku,
  type ExportSummary,
  type SkuId,
} from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { omit, takeWhile } from 'es-toolkit';
import { readCurrentProducts, readCurrentSkus, readShopId, type Current } from './read-exported';

const ROWS_PER_PAGE = 900;
const TEXT_BYTES_PER_PAGE = 4_000_000;
const HAS_NO_SKU = 'NOT EXISTS (SELECT 1 FROM sku_info k WHERE k.spu_id = p.id)';

@Injectable()
export class ExportRepository {
  constructor(private readonly database: Database) {}

  summary(): Promise<ExportSummary> {
    return this.database.snapshot(async (sql) => {
      const names = async (query: string): Promise<string[]> =>
        (await sql.rows<{ name: string }>(query)).map(({ name }) => name);
      const number = async (query: string): Promise<number> =>
        Number((await sql.first<{ number: number | string | null }>(query))?.number ?? 0);
      return {
        shop: await readShopId(sql),
        skuCount: await number('SELECT COUNT(*) AS number FROM sku_info'),
        lastSkuId: await number(
          `SELECT MAX(id) AS number FROM sku_info WHERE id <= ${Number.MAX_SAFE_INTEGER}`,
        ),
        emptyProductCount: await number(`SELECT COUNT(*) AS number FROM spu_info p WHERE ${HAS_NO_SKU}`),
        attributeNames: await names(
          `SELECT attr_name AS name FROM base_attr_info a
           WHERE (SELECT 1 FROM sku_attr_value s WHERE s.attr_id = a.id LIMIT 1) GROUP BY attr_name ORDER BY MIN(id)`,
        ),
        optionNames: await names(
          'SELECT sale_attr_name AS name FROM spu_sale_attr WHERE NOT is_derived GROUP BY sale_attr_name ORDER BY MIN(id)',
        ),
      };
    });
  }

  skusAfter(after: SkuId): Promise<ExportedSku[]> {
    return this.database.snapshot(async (sql) => {
      const skuIds = await nextIds(
        sql,
        `SELECT STRAIGHT_JOIN k.id, COALESCE(LENGTH(k.sku_desc), 0) + COALESCE(LENGTH(p.description), 0) AS bytes
         FROM sku_info k JOIN spu_info p ON p.id = k.spu_id WHERE k.id BETWEEN ? AND ? ORDER BY k.id LIMIT ?`,
        after,
      );
      return (await readCurrentSkus(sql, skuIds)).map((sku) => ({
        ...omit(sku, ['spuId', 'createTime', 'isFirst']),
        digests: digestsOf(sku),
        spuName: sku.isFirst && sku.spuName !== sku.title ? sku.spuName : null,
        spuDescription: sku.isFirst ? sku.spuDescription : null,
        spuImages: sku.isFirst ? sku.spuImages : [],
        posters: sku.isFirst ? sku.posters : [],
      }));
    });
  }

  emptyProductsAfter(after: number): Promise<ExportedProduct[]> {
    return this.database.snapshot(async (sql) => {
      const spuIds = await nextIds(
        sql,
        `SELECT p.id, COALESCE(LENGTH(p.description), 0) AS bytes
         FROM spu_info p WHERE p.id BETWEEN ? AND ? AND ${HAS_NO_SKU} ORDER BY p.id LIMIT ?`,
        after,
      );
      return (await readCurrentProducts(sql, spuIds)).map((product) => ({
        ...omit(product, ['spuId', 'createTime', 'hasSkus']),
        digests: digestsOf(product),
      }));
    });
  }
}

function digestsOf(goods: Current): Record<string, string> {
  const filled = [...cellsOf(goods)].filter(([, cell]) => cell !== '');
  return Object.fromEntries(filled.map(([column, cell]) => [column, digestOf(cell)]));
}

/** Fewer where descriptions are long. */
async function nextIds(sql: Sql, query: string, after: number): Promise<number[]> {
  const sizes = await sql.rows<{ id: number; bytes: number }>(query, [
    after + 1,
    Number.MAX_SAFE_INTEGER,
    ROWS_PER_PAGE,
  ]);
  let total = 0;
  return takeWhile(sizes, ({ bytes }) => (total += bytes) - bytes < TEXT_BYTES_PER_PAGE).map(({ id }) => id);
}
