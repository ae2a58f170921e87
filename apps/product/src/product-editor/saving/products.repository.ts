import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { SpuEntity } from '../../catalogue/spus/spu.entity';
import { mustExist, type Columns } from '../../database/row';

/** A picture's address may have 2,000 characters, and one statement must fit in a packet. */
const ROWS_PER_INSERT = 1000;

/** The statements that only a save of a whole product needs. */
@Injectable()
export class ProductsRepository {
  /** The SPU's lock keeps SKUs from joining it, and the SKUs' locks keep their stock as it was read. */
  async lock(sql: Sql, spuId: number): Promise<void> {
    await sql.rows('SELECT id FROM spu_info WHERE id = ? FOR UPDATE', [spuId]);
    await sql.rows('SELECT id FROM sku_info WHERE spu_id = ? FOR UPDATE', [spuId]);
  }

  async findNameByCode(sql: Sql, spuCode: string): Promise<string | undefined> {
    const spu = await sql.repository(SpuEntity).findOne({ select: { spuName: true }, where: { spuCode } });
    return spu?.spuName;
  }

  findSkusByCodes(
    sql: Sql,
    codes: readonly string[],
  ): Promise<{ id: SkuId; spuId: number; skuName: string; skuCode: string }[]> {
    return sql.rowsIn(
      'SELECT id, spu_id AS spuId, sku_name AS skuName, RTRIM(sku_code) AS skuCode FROM sku_info WHERE sku_code IN (?)',
      codes,
    );
  }

  /** Returns the ids from the top level down. */
  async findCategoryPath(sql: Sql, category3Id: number): Promise<number[]> {
    const { top, middle } = mustExist(
      await sql.first<Record<'top' | 'middle', number>>(
        'SELECT category1_id AS top, category2_id AS middle FROM base_category_view WHERE id = ?',
        [category3Id],
      ),
    );
    return [top, middle, category3Id];
  }

  async insertChildRows(sql: Sql, table: string, rows: readonly Columns[]): Promise<void> {
    for (const batch of chunk(rows, ROWS_PER_INSERT)) await sql.insertRows(table, batch);
  }
}
