import { fromCents, type HistoryQuery, type SkuChange, type SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { currentActor } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../../database/row';
import { isIn, joinConditions, keywordCondition } from '../sku-keywords/keyword-condition';
import { SkuKeywordsRepository, SKUS_BY_LIST_INDEX } from '../sku-keywords/sku-keywords.repository';
import { SkuChangeEntity } from './sku-change.entity';
import type { TrackedFields } from './tracked-fields';

type ChangeRow = Omit<SkuChange, 'oldPrice' | 'newPrice' | 'isDeleted' | 'createTime'> & {
  isDeleted: number;
  oldPrice: string;
  newPrice: string;
  createTime: Date;
};

/** The history of who changed prices, stock and shelf states. */
@Injectable()
export class HistoryRepository {
  constructor(
    private readonly database: Database,
    private readonly keywords: SkuKeywordsRepository,
  ) {}

  /**
   * Records the SKUs whose tracked fields differ, in the transaction that changes them.
   * @param actor for a change that is not the caller's own, such as `sale:12`
   */
  async record(
    sql: Sql,
    skus: readonly { id: SkuId; before: TrackedFields; after: TrackedFields }[],
    actor: string = currentActor() ?? 'service',
  ): Promise<void> {
    const changed = skus.filter(
      ({ before, after }) =>
        before.price !== after.price || before.onSale !== after.onSale || before.stock !== after.stock,
    );
    await sql.insert(
      SkuChangeEntity,
      changed.map(({ id, before, after }) => ({
        skuId: id,
        oldPrice: String(fromCents(before.price)),
        newPrice: String(fromCents(after.price)),
        oldIsSale: Number(before.onSale),
        newIsSale: Number(after.onSale),
        oldStock: before.stock,
        newStock: after.stock,
        actor,
      })),
    );
  }

  /** Keeps the names and codes of SKUs. Call it in the transaction that deletes them, while their rows exist. */
  async rememberDeleted(sql: Sql, skuIds: readonly SkuId[]): Promise<void> {
    if (skuIds.length === 0) return;
    await sql.execute(
      `REPLACE INTO deleted_sku (id, sku_name, sku_code, barcode, variant_id, spu_code)
       SELECT k.id, k.sku_name, k.sku_code, k.barcode, k.variant_id, p.spu_code
       FROM sku_info k JOIN spu_info p ON p.id = k.spu_id WHERE k.id IN (?)`,
      [skuIds],
    );
  }

  /** Finds SKUs by their names, codes or ids, whether or not they have been deleted. */
  async findSkuIds(keyword: string, limit: number): Promise<SkuId[]> {
    const stored = await this.keywords.toCondition(keyword);
    const deleted = keywordCondition(keyword, (codes) => isIn('spu_code', codes));
    const rows = await this.database.rows<{ id: SkuId }>(
      `(SELECT id FROM ${SKUS_BY_LIST_INDEX} WHERE ${stored.text} LIMIT ?)
       UNION (SELECT id FROM deleted_sku WHERE ${deleted.text} LIMIT ?)`,
      [...stored.values, limit, ...deleted.values, limit],
    );
    const digits = keyword.normalize('NFKC');
    return /^[1-9]\d{0,14}$/.test(digits) ? [...idsOf(rows), Number(digits)] : idsOf(rows);
  }

  /** @param skuIds limits the changes to those of these SKUs */
  async findNewestFirst(
    { skuId, before = Number.MAX_SAFE_INTEGER, limit = 50 }: Omit<HistoryQuery, 'keyword'>,
    skuIds?: readonly SkuId[],
  ): Promise<SkuChange[]> {
    const where = joinConditions('AND', [
      { text: 'id < ?', values: [before] },
      ...(skuId === undefined ? [] : [isIn('sku_id', [skuId])]),
      ...(skuIds === undefined ? [] : [isIn('sku_id', skuIds)]),
    ]);
    const rows = await this.database.rows<ChangeRow>(
      `SELECT h.id, h.sku_id AS skuId, COALESCE(k.sku_name, d.sku_name) AS skuName,
         COALESCE(k.sku_code, d.sku_code) AS skuCode, k.id IS NULL AS isDeleted, h.old_price AS oldPrice,
         h.new_price AS newPrice, h.old_is_sale AS oldIsSale, h.new_is_sale AS newIsSale,
         h.old_stock AS oldStock, h.new_stock AS newStock, h.actor, h.create_time AS createTime
       FROM (SELECT * FROM sku_change WHERE ${where.text} ORDER BY id DESC LIMIT ?) h
       LEFT JOIN sku_info k ON k.id = h.sku_id
       LEFT JOIN deleted_sku d ON d.id = h.sku_id AND k.id IS NULL ORDER BY h.id DESC`,
      [...where.values, limit],
    );
    return rows.map((row) => ({
      ...row,
      isDeleted: row.isDeleted === 1,
      oldPrice: Number(row.oldPrice),
      newPrice: Number(row.newPrice),
      createTime: row.createTime.toISOString(),
    }));
  }
}
