import type { SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../../database/row';
import { SELECT_PRICES } from '../prices/scheduled-prices.repository';
import { fromTagsColumn } from '../skus/tags-column';
import type { EditableSku } from './plan-item';

type Row = Omit<EditableSku, 'onSale' | 'awaitsPrice' | 'tags'> & {
  onSale: number;
  awaitsPrice: number;
  tags: string | null;
};

const SELECT_BY_IDS = `SELECT id, spu_id AS spuId, sku_name AS skuName, category3_id AS category3Id, tm_id AS tmId, tags,
    stock, ${SELECT_PRICES}, is_sale AS onSale, awaits_price AS awaitsPrice
  FROM sku_info k FORCE INDEX (PRIMARY) WHERE id IN (?)`;

const toSku = (row: Row): EditableSku => ({
  ...row,
  onSale: row.onSale === 1,
  awaitsPrice: row.awaitsPrice === 1,
  tags: fromTagsColumn(row.tags),
});

/** Reads the fields of SKUs that a bulk edit can change. */
@Injectable()
export class EditableSkusRepository {
  constructor(private readonly database: Database) {}

  async findByIds(skuIds: readonly SkuId[]): Promise<EditableSku[]> {
    return (await this.database.rowsIn<Row>(SELECT_BY_IDS, skuIds)).map(toSku);
  }

  /** Skips the SKUs that another transaction has locked. */
  async lockAvailable(sql: Sql, skuIds: readonly SkuId[]): Promise<EditableSku[]> {
    return (await sql.rowsIn<Row>(`${SELECT_BY_IDS} FOR UPDATE SKIP LOCKED`, skuIds)).map(toSku);
  }

  /** Returns those of the SPUs whose SKUs all have this brand or category, while they themselves have another. */
  async findSpusLeftBehind(
    sql: Sql,
    spuIds: readonly number[],
    column: 'tm_id' | 'category3_id',
    value: unknown,
  ): Promise<number[]> {
    return idsOf(
      await sql.rows<{ id: number }>(
        `SELECT p.id FROM spu_info p WHERE p.id IN (?) AND NOT (p.${column} <=> ?)
           AND NOT EXISTS (SELECT 1 FROM sku_info k WHERE k.spu_id = p.id AND NOT (k.${column} <=> ?))`,
        [spuIds, value, value],
      ),
    );
  }
}
