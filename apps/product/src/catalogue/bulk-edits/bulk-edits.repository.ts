import type { BulkEdit } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { BulkEditEntity } from './bulk-edit.entity';

export type PreviewCounts = Pick<BulkEdit, 'unchanged' | 'largePriceChanges' | 'withdrawals'>;
export type StoredEdit = Omit<BulkEditEntity, 'state' | 'createTime'> & Pick<BulkEdit, 'state'>;

const PREVIEW_HOURS = 1;
const RECENT_HOURS = 1;
const MAX_LISTED = 20;
const KEPT_DAYS = 7;

const SELECT = `SELECT id, state, field, price_percent AS pricePercent, unchanged,
  large_price_changes AS largePriceChanges, withdrawals, actor, start_time AS startTime FROM bulk_edit`;
const IS_FRESH_PREVIEW = `state = 'preview' AND create_time > NOW(3) - INTERVAL ${PREVIEW_HOURS} HOUR`;

@Injectable()
export class BulkEditsRepository {
  constructor(private readonly database: Database) {}

  create(edit: Pick<BulkEdit, 'field' | 'pricePercent'>): Promise<number> {
    return this.database.insert(BulkEditEntity, [{ ...edit, state: 'planning' }]);
  }

  async finishPlanning(id: number, counts: PreviewCounts): Promise<void> {
    await this.database.repository(BulkEditEntity).update({ id }, { ...counts, state: 'preview' });
  }

  /** An expired preview is not found. */
  findById(id: number): Promise<StoredEdit | undefined> {
    return this.database.first(`${SELECT} WHERE id = ? AND (start_time IS NOT NULL OR ${IS_FRESH_PREVIEW})`, [
      id,
    ]);
  }

  /** Returns the oldest first. */
  findRunning(): Promise<StoredEdit[]> {
    return this.database.rows(`${SELECT} WHERE state = 'running' ORDER BY start_time`);
  }

  /** Returns the running edits, and then those that were started lately, each with the newest first. */
  findRecent(): Promise<StoredEdit[]> {
    return this.database.rows(
      `${SELECT} WHERE state = 'running' OR start_time > NOW(3) - INTERVAL ? HOUR
       ORDER BY state = 'running' DESC, start_time DESC LIMIT ?`,
      [RECENT_HOURS, MAX_LISTED],
    );
  }

  /** It does nothing to an edit that has been started before. */
  async start(id: number, actor: string): Promise<void> {
    await this.database.execute(
      `UPDATE bulk_edit SET state = 'running', actor = ?, start_time = NOW(3) WHERE id = ? AND ${IS_FRESH_PREVIEW}`,
      [actor, id],
    );
  }

  async end(id: number, state: 'done' | 'stopped'): Promise<void> {
    await this.database.repository(BulkEditEntity).update({ id, state: 'running' }, { state });
  }

  /** A preview is kept for twice as long as it can be started, so that none starts while it is being pruned. */
  async findPrunableId(): Promise<number | undefined> {
    const edit = await this.database.first<{ id: number }>(
      `SELECT id FROM bulk_edit WHERE (start_time IS NULL AND create_time < NOW(3) - INTERVAL ? HOUR)
         OR (state <> 'running' AND start_time < NOW(3) - INTERVAL ? DAY) LIMIT 1`,
      [2 * PREVIEW_HOURS, KEPT_DAYS],
    );
    return edit?.id;
  }

  async delete(id: number): Promise<void> {
    await this.database.repository(BulkEditEntity).delete({ id });
  }
}
