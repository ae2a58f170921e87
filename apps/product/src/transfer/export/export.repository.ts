import type { ExportSummary, SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';

const ROWS_PER_PAGE = 900;
const TEXT_BYTES_PER_PAGE = 4_000_000;
const HAS_NO_SKU = 'NOT EXISTS (SELECT 1 FROM sku_info k WHERE k.spu_id = p.id)';

/** Counts the catalogue and divides it into the pages of an export. */
@Injectable()
export class ExportRepository {
  async summarise(sql: Sql): Promise<Omit<ExportSummary, 'shop'>> {
    const readNames = async (query: string): Promise<string[]> =>
      (await sql.rows<{ name: string }>(query)).map(({ name }) => name);
    const readNumber = async (query: string): Promise<number> =>
      Number((await sql.first<{ number: number | string | null }>(query))?.number ?? 0);
    return {
      skuCount: await readNumber('SELECT COUNT(*) AS number FROM sku_info'),
      lastSkuId: await readNumber(
        `SELECT MAX(id) AS number FROM sku_info WHERE id <= ${Number.MAX_SAFE_INTEGER}`,
      ),
      emptyProductCount: await readNumber(`SELECT COUNT(*) AS number FROM spu_info p WHERE ${HAS_NO_SKU}`),
      attributeNames: await readNames(
        `SELECT attr_name AS name FROM base_attr_info a
         WHERE (SELECT 1 FROM sku_attr_value s WHERE s.attr_id = a.id LIMIT 1) GROUP BY attr_name ORDER BY MIN(id)`,
      ),
      optionNames: await readNames(
        'SELECT sale_attr_name AS name FROM spu_sale_attr WHERE NOT is_derived GROUP BY sale_attr_name ORDER BY MIN(id)',
      ),
    };
  }

  findNextSkuIds(sql: Sql, after: SkuId): Promise<SkuId[]> {
    return this.findNextIds(
      sql,
      `SELECT STRAIGHT_JOIN k.id, COALESCE(LENGTH(k.sku_desc), 0) + COALESCE(LENGTH(p.description), 0) AS bytes
       FROM sku_info k JOIN spu_info p ON p.id = k.spu_id WHERE k.id BETWEEN ? AND ? ORDER BY k.id LIMIT ?`,
      after,
    );
  }

  findNextEmptySpuIds(sql: Sql, after: number): Promise<number[]> {
    return this.findNextIds(
      sql,
      `SELECT p.id, COALESCE(LENGTH(p.description), 0) AS bytes
       FROM spu_info p WHERE p.id BETWEEN ? AND ? AND ${HAS_NO_SKU} ORDER BY p.id LIMIT ?`,
      after,
    );
  }

  /** A page ends early when its descriptions are long. */
  private async findNextIds(sql: Sql, query: string, after: number): Promise<number[]> {
    const rows = await sql.rows<{ id: number; bytes: number }>(query, [
      after + 1,
      Number.MAX_SAFE_INTEGER,
      ROWS_PER_PAGE,
    ]);
    const ids: number[] = [];
    let totalBytes = 0;
    for (const { id, bytes } of rows) {
      if (totalBytes >= TEXT_BYTES_PER_PAGE) break;
      ids.push(id);
      totalBytes += bytes;
    }
    return ids;
  }
}
