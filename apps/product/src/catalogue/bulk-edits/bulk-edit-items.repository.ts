import type { BulkEditItem, BulkEditItemQuery, BulkValue, SkuId } from '@huojia/contracts';
import type { Problem } from '@huojia/messages';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { BulkEditItemEntity } from './bulk-edit-item.entity';
import type { PlannedItem } from './plan-item';

export type OutcomeCounts = Record<BulkEditItem['outcome'], number>;
export type PendingItem = Pick<PlannedItem, 'skuId' | 'from' | 'to'>;
export type StoredItem = PlannedItem & Omit<BulkEditItem, 'error'>;

type Values = Pick<BulkEditItemEntity, 'oldValue' | 'newValue'>;
type ItemRow = Omit<BulkEditItemEntity, 'editId'> & Pick<BulkEditItem, 'skuName' | 'skuCode'>;

const SELECT_VALUES = 'sku_id AS skuId, old_value AS oldValue, new_value AS newValue';
const SUBSETS = { all: 'TRUE', warned: 'warning IS NOT NULL', skipped: "outcome = 'skipped'" } as const;

const parseValues = ({ oldValue, newValue }: Values): Record<'from' | 'to', BulkValue> => ({
  from: JSON.parse(oldValue) as BulkValue,
  to: JSON.parse(newValue) as BulkValue,
});

@Injectable()
export class BulkEditItemsRepository {
  constructor(private readonly database: Database) {}

  async add(editId: number, items: readonly PlannedItem[]): Promise<void> {
    await this.database.insert(
      BulkEditItemEntity,
      items.map(({ skuId, from, to, warning, problem }) => ({
        editId,
        skuId,
        oldValue: JSON.stringify(from),
        newValue: JSON.stringify(to),
        outcome: problem ? 'skipped' : 'pending',
        warning,
        problem: problem && JSON.stringify(problem),
      })),
    );
  }

  async countOutcomes(editId: number): Promise<OutcomeCounts> {
    const counts: OutcomeCounts = { pending: 0, updated: 0, skipped: 0 };
    const rows = await this.database.rows<{ outcome: keyof OutcomeCounts; count: number }>(
      'SELECT outcome, COUNT(*) AS count FROM bulk_edit_item WHERE edit_id = ? GROUP BY outcome',
      [editId],
    );
    for (const { outcome, count } of rows) counts[outcome] = count;
    return counts;
  }

  /** Returns the newest SKUs first, as the list of SKUs does. */
  async findPage(editId: number, { only, page = 1, limit = 100 }: BulkEditItemQuery): Promise<StoredItem[]> {
    const rows = await this.database.rows<ItemRow>(
      `SELECT i.*, k.sku_name AS skuName, k.sku_code AS skuCode
       FROM (SELECT ${SELECT_VALUES}, outcome, warning, problem FROM bulk_edit_item
         WHERE edit_id = ? AND ${SUBSETS[only ?? 'all']} ORDER BY sku_id DESC LIMIT ?, ?) i
       LEFT JOIN sku_info k ON k.id = i.skuId ORDER BY i.skuId DESC`,
      [editId, (page - 1) * limit, limit],
    );
    return rows.map(({ oldValue, newValue, problem, ...item }) => ({
      ...item,
      ...parseValues({ oldValue, newValue }),
      problem: problem === null ? null : (JSON.parse(problem) as Problem),
    }));
  }

  /** Skips the items that another instance is applying. */
  async lockPending(sql: Sql, editId: number, afterSkuId: SkuId, limit: number): Promise<PendingItem[]> {
    const rows = await sql.rows<Values & { skuId: SkuId }>(
      `SELECT ${SELECT_VALUES} FROM bulk_edit_item FORCE INDEX (by_outcome)
       WHERE edit_id = ? AND outcome = 'pending' AND sku_id > ? ORDER BY sku_id LIMIT ? FOR UPDATE SKIP LOCKED`,
      [editId, afterSkuId, limit],
    );
    return rows.map((row) => ({ skuId: row.skuId, ...parseValues(row) }));
  }

  async markUpdated(sql: Sql, editId: number, skuIds: readonly SkuId[]): Promise<void> {
    if (skuIds.length === 0) return;
    await sql.execute("UPDATE bulk_edit_item SET outcome = 'updated' WHERE edit_id = ? AND sku_id IN (?)", [
      editId,
      skuIds,
    ]);
  }

  async markSkipped(sql: Sql, editId: number, problems: ReadonlyMap<SkuId, Problem>): Promise<void> {
    if (problems.size === 0) return;
    await sql.execute(
      `UPDATE bulk_edit_item SET outcome = 'skipped', problem = CASE sku_id ${'WHEN ? THEN ? '.repeat(problems.size)}END
       WHERE edit_id = ? AND sku_id IN (?)`,
      [
        ...[...problems].flatMap(([skuId, problem]) => [skuId, JSON.stringify(problem)]),
        editId,
        [...problems.keys()],
      ],
    );
  }

  /** Returns how many it deleted. */
  async deleteSome(editId: number, limit: number): Promise<number> {
    const statement = 'DELETE FROM bulk_edit_item WHERE edit_id = ? ORDER BY sku_id LIMIT ?';
    return (await this.database.execute(statement, [editId, limit])).affectedRows;
  }
}
