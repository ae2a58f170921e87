import { fromCents, type SkuFields, type SkuId, type SkuRevision } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { idsOf, mustExist, withoutUndefined, type Columns } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import { checkNewId, HAS_SAFE_ID } from '../../database/safe-ids';
import { HistoryRepository } from '../history/history.repository';
import { SELECT_PRICES } from '../prices/scheduled-prices.repository';
import { toCounterColumns } from './counter-columns';
import type { SellingState, ShelfStatus } from './shelf-state';
import { SkuEntity } from './sku.entity';
import { toTagsColumn } from './tags-column';

export interface LockedSku extends SellingState {
  id: SkuId;
  spuId: number;
  skuName: string;
  skuCode: string | null;
  barcode: string | null;
  skuDefaultImg: string | null;
}

type LockedRow = Omit<LockedSku, keyof ShelfStatus> & Record<keyof ShelfStatus, number>;

/** The index is forced because a scan of a small table would run into the locks of rows that it does not need. */
const SELECT_FOR_LOCK = `SELECT id, spu_id AS spuId, sku_code AS skuCode, barcode, sku_default_img AS skuDefaultImg,
    sku_name AS skuName, stock, ${SELECT_PRICES}, is_sale AS onSale, awaits_price AS awaitsPrice
  FROM sku_info k FORCE INDEX (PRIMARY)`;

/** For a query on `sku_info k`. Plain SQL may store MySQL's zero date, for which MariaDB has no timestamp. */
export const SELECT_REVISION =
  'CAST(COALESCE(UNIX_TIMESTAMP(k.update_time), 0) * 1000000 AS SIGNED) AS revision';

/** Locks and writes `sku_info` rows, inside the caller's transaction. */
@Injectable()
export class SkusRepository {
  constructor(
    private readonly rows: RowsRepository,
    private readonly history: HistoryRepository,
  ) {}

  async lock(sql: Sql, skuId: SkuId): Promise<LockedSku | undefined> {
    const row = await sql.first<LockedRow>(`${SELECT_FOR_LOCK} WHERE id = ? FOR UPDATE`, [skuId]);
    return row && toLockedSku(row);
  }

  /** Skips the SKUs that another transaction has locked. */
  async lockAvailable(sql: Sql, skuIds: readonly SkuId[]): Promise<LockedSku[]> {
    const rows = await sql.rowsIn<LockedRow>(
      `${SELECT_FOR_LOCK} WHERE id IN (?) FOR UPDATE SKIP LOCKED`,
      skuIds,
    );
    return rows.map(toLockedSku);
  }

  findRevisions(sql: Sql, skuIds: readonly SkuId[]): Promise<SkuRevision[]> {
    return sql.rowsIn(`SELECT k.id, ${SELECT_REVISION} FROM sku_info k WHERE k.id IN (?)`, skuIds);
  }

  /** Codes are not unique, so it returns the lowest ids of up to `limit` SKUs. */
  async findIdsByCode(sql: Sql, skuCode: string, limit: number): Promise<SkuId[]> {
    return idsOf(
      await sql
        .repository(SkuEntity)
        .find({ select: { id: true }, where: { skuCode }, order: { id: 'ASC' }, take: limit }),
    );
  }

  async findName(sql: Sql, id: SkuId): Promise<string> {
    const sku = await sql.repository(SkuEntity).findOne({ select: { skuName: true }, where: { id } });
    return sku?.skuName ?? '';
  }

  findKeys(
    sql: Sql,
    column: 'id' | 'sku_code' | 'barcode',
    values: readonly unknown[],
  ): Promise<Pick<LockedSku, 'id' | 'skuCode' | 'barcode'>[]> {
    return sql.rowsIn(
      `SELECT id, sku_code AS skuCode, barcode FROM sku_info WHERE ${column} IN (?) AND ${HAS_SAFE_ID}`,
      values,
    );
  }

  countBySpu(sql: Sql, spuId: number): Promise<number> {
    return sql.repository(SkuEntity).countBy({ spuId });
  }

  async create(sql: Sql, sku: SkuFields, shelf: ShelfStatus): Promise<SkuId> {
    return checkNewId(
      'sku_info',
      mustExist(await sql.insertRows('sku_info', [toColumns(sku, shelf)])).insertId,
    );
  }

  /** Returns the new ids in order. The SKUs must all give the same fields. */
  async createMany(sql: Sql, skus: readonly { fields: SkuFields; shelf: ShelfStatus }[]): Promise<SkuId[]> {
    const created = await this.rows.insertMany(sql, 'sku_info', skus, ({ fields, shelf }) =>
      toColumns(fields, shelf),
    );
    return created.map(([, id]) => id);
  }

  updateMany(sql: Sql, skus: readonly { id: SkuId; fields: SkuFields; shelf: ShelfStatus }[]): Promise<void> {
    return this.rows.updateMany(
      sql,
      'sku_info',
      skus.map(({ id, fields, shelf }) => ({ id, columns: toColumns(fields, shelf) })),
    );
  }

  /** Advances `update_time` even when only child rows change, since it is the SKU's revision. */
  async update(sql: Sql, skuId: SkuId, sku: SkuFields, shelf: ShelfStatus): Promise<void> {
    const columns = Object.entries(toColumns(sku, shelf));
    await sql.execute(
      `UPDATE sku_info SET ${'?? = ?, '.repeat(columns.length)}update_time = CURRENT_TIMESTAMP(6) WHERE id = ?`,
      [...columns.flat(), skuId],
    );
  }

  updateSellingStates(sql: Sql, skus: readonly { id: SkuId; after: SellingState }[]): Promise<void> {
    return this.rows.updateMany(
      sql,
      'sku_info',
      skus.map(({ id, after }) => ({
        id,
        columns: toColumns({ price: after.price, listPrice: after.listPrice, stock: after.stock }, after),
      })),
    );
  }

  /** Gives the SKUs new revisions, and changes nothing else. */
  touch(sql: Sql, skuIds: readonly SkuId[]): Promise<void> {
    return this.rows.updateMany(
      sql,
      'sku_info',
      skuIds.map((id) => ({ id, columns: {} })),
    );
  }

  /** Deletes the SKUs with their child rows. */
  async delete(sql: Sql, skuIds: readonly SkuId[]): Promise<void> {
    await this.history.rememberDeleted(sql, skuIds);
    for (const table of ['sku_image', 'sku_attr_value', 'sku_sale_attr_value', 'scheduled_price'])
      await this.rows.deleteWhereIn(sql, table, 'sku_id', skuIds);
    await this.rows.deleteWhereIn(sql, 'sku_info', 'id', skuIds);
  }

  /**
   * Deletes the SKUs, and returns revisions that an importer can wait for: search reaches them only once it has
   * dropped the SKUs.
   */
  async deleteAndReturnRevisions(sql: Sql, skuIds: readonly SkuId[]): Promise<SkuRevision[]> {
    // The tombstone of a deleted SKU gets the time at which it is indexed, which is later than its last revision.
    const revisions = await this.findRevisions(sql, skuIds);
    await this.delete(sql, skuIds);
    return revisions.map(({ id, revision }) => ({ id, revision: revision + 1 }));
  }
}

function toLockedSku(row: LockedRow): LockedSku {
  return { ...row, onSale: row.onSale === 1, awaitsPrice: row.awaitsPrice === 1 };
}

function toColumns(sku: SkuFields, shelf: ShelfStatus): Columns {
  return withoutUndefined({
    spu_id: sku.spuId,
    sku_name: sku.skuName,
    price: sku.price === undefined ? undefined : fromCents(sku.price),
    list_price: sku.listPrice && fromCents(sku.listPrice),
    tags: sku.tags === undefined ? undefined : toTagsColumn(sku.tags),
    tm_id: sku.tmId,
    category3_id: sku.category3Id,
    sku_desc: sku.skuDesc,
    weight: sku.weight,
    sku_default_img: sku.skuDefaultImg,
    is_sale: shelf.onSale,
    awaits_price: shelf.awaitsPrice,
    sku_code: sku.skuCode,
    barcode: sku.barcode,
    variant_id: sku.variantId,
    stock: sku.stock,
    ...toCounterColumns(sku),
  });
}
