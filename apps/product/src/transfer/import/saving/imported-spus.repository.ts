import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { idsOf, type Columns } from '../../../database/row';

const SPU_CONTENT_TABLES = ['sku_info', 'spu_image', 'spu_poster', 'spu_sale_attr'];

/** The queries with which an import keeps SPUs in step with their SKUs. */
@Injectable()
export class ImportedSpusRepository {
  /** Returns the columns that each SPU inherits from its first SKU, with that SKU's id. */
  findWithFirstSku(sql: Sql, spuIds: readonly number[]): Promise<(Columns & { firstSkuId: SkuId })[]> {
    return sql.rowsIn(
      `SELECT p.spu_name, p.tm_id, p.category3_id, (SELECT MIN(k.id) FROM sku_info k WHERE k.spu_id = p.id) AS firstSkuId
       FROM spu_info p WHERE p.id IN (?)`,
      spuIds,
    );
  }

  /** Finds the SPUs that have no SKU, description, picture or sale attribute. */
  async findEmptyIds(sql: Sql, spuIds: readonly number[]): Promise<number[]> {
    const hasNoContent = SPU_CONTENT_TABLES.map(
      (table) => `NOT EXISTS (SELECT 1 FROM ${table} c WHERE c.spu_id = p.id)`,
    ).join(' AND ');
    return idsOf(
      await sql.rowsIn<{ id: number }>(
        `SELECT p.id FROM spu_info p WHERE p.id IN (?) AND p.description IS NULL AND ${hasNoContent}`,
        spuIds,
      ),
    );
  }
}
