import { mapCounters, type GmallRow, type GmallTable, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { omit, sortBy, uniq } from 'es-toolkit';
import { In } from 'typeorm';
import { SkuAttributeValueEntity } from '../../catalogue/skus/sku-attribute-value.entity';
import { SkuEntity } from '../../catalogue/skus/sku.entity';
import { SpuPicturesRepository } from '../../catalogue/spus/spu-pictures.repository';
import { idsOf, type ReadMode } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import type { ImportTransaction } from '../journal/journalled-writer';
import { comparedColumnsOf } from './gmall-rows';
import { withGmallShelfState, withOurShelfState } from './gmall-shelf-state';

/** Reads and writes catalogue rows with just the columns that gmall has, and under gmall's ids. */
@Injectable()
export class GmallRowsRepository {
  constructor(
    private readonly rows: RowsRepository,
    private readonly spuPictures: SpuPicturesRepository,
  ) {}

  /** Returns the rows in order of id. A SKU also has its stock, and its shelf state as gmall would have it. */
  async find(
    sql: Sql,
    table: GmallTable,
    column: string,
    values: readonly unknown[],
    mode: ReadMode = 'read',
  ): Promise<GmallRow[]> {
    const columns = [...comparedColumnsOf(table), ...(table === 'sku_info' ? ['awaits_price', 'stock'] : [])];
    const rows = await sql.rowsIn<GmallRow>(
      `SELECT ${columns.join()} FROM ${table} ${column === 'id' ? 'FORCE INDEX (PRIMARY)' : ''}
       WHERE ${column} IN (?) ${mode === 'lock' ? 'FOR UPDATE' : ''}`,
      values,
    );
    return sortBy(table === 'sku_info' ? rows.map(withGmallShelfState) : rows, ['id']);
  }

  async findSpuIdsOfSkus(sql: Sql, skuIds: readonly SkuId[]): Promise<number[]> {
    return idsOf(
      await sql.rowsIn<{ id: number }>('SELECT spu_id AS id FROM sku_info WHERE id IN (?)', skuIds),
    );
  }

  async insert(sql: Sql, table: GmallTable, rows: readonly GmallRow[]): Promise<void> {
    const toDate = (seconds: unknown): Date => (seconds ? new Date(Number(seconds) * 1000) : new Date());
    await sql.insertRows(
      table,
      table === 'sku_info'
        ? rows.map((row) => ({ ...withOurShelfState(row), create_time: toDate(row['create_time']) }))
        : rows,
    );
  }

  update(sql: Sql, table: GmallTable, rows: readonly GmallRow[]): Promise<void> {
    return this.rows.updateMany(
      sql,
      table,
      rows.map((row) => ({
        id: row.id,
        columns: omit(table === 'sku_info' ? withOurShelfState(row) : row, ['id', 'create_time']),
      })),
    );
  }

  /** Deletes child rows and the references to them. A later page restores the references that gmall still has. */
  async deleteChildren(sql: Sql, table: GmallTable, rows: readonly GmallRow[]): Promise<void> {
    if (rows.length === 0) return;
    const spuIds = uniq(rows.map((row) => row['spu_id']));
    if (table === 'spu_image') await this.spuPictures.unlinkSkuImages(sql, idsOf(rows));
    if (table === 'spu_sale_attr_value')
      await sql.execute('DELETE FROM sku_sale_attr_value WHERE spu_id IN (?) AND sale_attr_value_id IN (?)', [
        spuIds,
        idsOf(rows),
      ]);
    if (table === 'spu_sale_attr') {
      const keyOf = (row: GmallRow): string => [row['spu_id'], row['base_sale_attr_id']].join();
      const deletedKeys = new Set(rows.map(keyOf));
      const values = await this.find(sql, 'spu_sale_attr_value', 'spu_id', spuIds);
      await this.deleteChildren(
        sql,
        'spu_sale_attr_value',
        values.filter((value) => deletedKeys.has(keyOf(value))),
      );
    }
    await this.rows.deleteWhereIn(sql, table, 'id', idsOf(rows));
  }

  /** Takes an attribute value away from the SKUs that have it, which the undo journal tracks first. */
  async unlinkValue({ sql, journal }: ImportTransaction, attrId: number, valueId: number): Promise<void> {
    const links = sql.repository(SkuAttributeValueEntity);
    await journal.track(
      'sku_info',
      (await links.findBy({ attrId, valueId })).map(({ skuId }) => skuId),
    );
    await links.delete({ attrId, valueId });
  }

  /** Clears the columns of SKUs that gmall does not have, and their scheduled prices. */
  async clearLocalColumns(sql: Sql, skuIds: readonly SkuId[]): Promise<void> {
    await sql.repository(SkuEntity).update(
      { id: In(skuIds) },
      {
        stock: null,
        skuCode: null,
        barcode: null,
        variantId: null,
        listPrice: null,
        tags: null,
        ...mapCounters(() => 0),
      },
    );
    await this.rows.deleteWhereIn(sql, 'scheduled_price', 'sku_id', skuIds);
  }
}
