import { GMALL_CHILDREN, type GmallPage, type GmallTable, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy, partition } from 'es-toolkit';
import { In } from 'typeorm';
import { idsOf } from '../../database/row';
import type { Baseline } from '../journal/journal-entry';
import type { ImportTransaction } from '../journal/journalled-writer';
import { BaselineEntity } from './baseline.entity';
import type { IdRange } from './id-ranges.repository';
import type { IsLocalRow } from './merge-fields';

/** The baseline of a row that gmall has deleted, and that stays because it was edited here. */
export const DELETED_IN_GMALL = '{}';

/** The ids that gmall still has, according to this page. The 0 avoids an empty list, which SQL does not allow. */
const idsInGmall = ({ table, rows, refusedIds }: GmallPage): number[] => [
  0,
  ...refusedIds,
  ...idsOf(rows[table] ?? []),
];

/** Stores what each of gmall's rows held at the last import, which tells an edit made there from one made here. */
@Injectable()
export class BaselinesRepository {
  /** Returns each row's baseline as JSON, by id. */
  async find(sql: Sql, table: GmallTable, ids: readonly number[]): Promise<Map<number, string>> {
    const rows = await sql.rows<{ id: number; digests: string }>(
      'SELECT id, digests FROM gmall_baseline WHERE table_name = ? AND id IN (?)',
      [table, [0, ...ids]],
    );
    return new Map(rows.map(({ id, digests }) => [id, digests]));
  }

  /** Writes the baselines, and deletes those whose digests are null. */
  async save(sql: Sql, baselines: readonly Baseline[]): Promise<void> {
    const [deleted, kept] = partition(baselines, ({ digests }) => digests === null);
    if (kept.length > 0)
      await sql.execute('REPLACE INTO gmall_baseline (table_name, id, digests) VALUES ?', [
        kept.map(({ table, id, digests }) => [table, id, digests]),
      ]);
    for (const [tableName, rows] of Object.entries(groupBy(deleted, ({ table }) => table)))
      await sql.repository(BaselineEntity).delete({ tableName, id: In(idsOf(rows)) });
  }

  /** Saves those that differ from the stored ones, and adds the stored ones to the undo journal. */
  async saveChanged(
    { sql, journal }: ImportTransaction,
    stored: ReadonlyMap<number, string>,
    wanted: readonly Baseline[],
  ): Promise<void> {
    const changed = wanted.filter(({ id, digests }) => (stored.get(id) ?? null) !== digests);
    journal.trackBaselines(
      changed.map((baseline) => ({ ...baseline, digests: stored.get(baseline.id) ?? null })),
    );
    await this.save(sql, changed);
  }

  /** Forgets the rows that both sides have deleted. If gmall uses such an id again, it is for something new. */
  async deleteForRowsGoneOnBothSides(sql: Sql, page: GmallPage): Promise<void> {
    const { table, after, upTo } = page;
    await sql.execute(
      `DELETE FROM gmall_baseline WHERE table_name = ? AND id > ? AND id <= ? AND id NOT IN (?)
         AND NOT EXISTS (SELECT 1 FROM ?? r WHERE r.id = gmall_baseline.id)`,
      [table, after, upTo ?? Number.MAX_SAFE_INTEGER, idsInGmall(page), table],
    );
  }

  /** Finds the imported rows in the page's range that gmall no longer has, except those already reported as conflicts. */
  async findIdsGoneFromGmall(sql: Sql, page: GmallPage, range: IdRange): Promise<number[]> {
    const { table, after, upTo, overwrite = false } = page;
    const rows = await sql.rows<{ id: number }>(
      `SELECT id FROM ?? r WHERE id BETWEEN ? AND ? AND id NOT IN (?) AND (? OR NOT EXISTS (
         SELECT 1 FROM gmall_baseline b WHERE b.table_name = ? AND b.id = r.id AND b.digests = ?))`,
      [
        table,
        Math.max(after + 1, range.lowest),
        Math.min(upTo ?? Infinity, range.highest),
        idsInGmall(page),
        overwrite,
        table,
        DELETED_IN_GMALL,
      ],
    );
    return idsOf(rows);
  }

  /** Finds the rows that have not been written since they were imported, which can stand in for a missing baseline. */
  async findUneditedIds(
    sql: Sql,
    table: GmallTable,
    ids: readonly number[],
    isLocalRow: IsLocalRow,
  ): Promise<Set<number>> {
    if (table !== 'sku_info')
      return new Set(
        idsOf(
          await sql.rowsIn<{ id: number }>(
            `SELECT id FROM ${table} WHERE id IN (?) AND update_time = create_time`,
            ids,
          ),
        ),
      );
    // A SKU's `create_time` is copied from gmall, so it cannot be compared. An import writes the child rows just
    // after the SKU, so a SKU is unedited if a child row with a gmall id is at least as new as the SKU's last update.
    const unedited = new Set<number>();
    for (const child of GMALL_CHILDREN.sku_info?.tables ?? []) {
      const rows = await sql.rowsIn<{ id: number; skuId: SkuId }>(
        `SELECT c.id, k.id AS skuId FROM sku_info k JOIN ${child} c ON c.sku_id = k.id
         WHERE k.id IN (?) AND c.create_time >= k.update_time`,
        ids,
      );
      for (const { id, skuId } of rows) if (!isLocalRow(child, id)) unedited.add(skuId);
    }
    return unedited;
  }

  /** Reads from the history the price and shelf state that each SKU had before its first change, as baseline fields. */
  async findOriginalSkuFields(
    sql: Sql,
    skuIds: readonly SkuId[],
  ): Promise<Map<SkuId, Partial<Record<string, string>>>> {
    const rows = await sql.rowsIn<{ id: SkuId; price: string; isSale: number }>(
      `SELECT sku_id AS id, old_price AS price, old_is_sale AS isSale FROM sku_change
       JOIN (SELECT MIN(id) AS id FROM sku_change WHERE sku_id IN (?) GROUP BY sku_id) earliest USING (id)`,
      skuIds,
    );
    return new Map(
      rows.map(({ id, price, isSale }) => [id, { price: String(Number(price)), is_sale: String(isSale) }]),
    );
  }
}
