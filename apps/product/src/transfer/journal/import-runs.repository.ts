import { UNDO_DAYS } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { IsNull, Not, Raw } from 'typeorm';
import { ImportRunEntity } from './import-run.entity';

/** An interrupted import that is started again within this time continues its run instead of starting a new one. */
export const RESUMABLE_MS = 86_400_000;

const UNDO_PERIOD_START = `NOW(3) - INTERVAL ${UNDO_DAYS} DAY`;

@Injectable()
export class ImportRunsRepository {
  constructor(private readonly database: Database) {}

  findById(sql: Sql, id: number): Promise<ImportRunEntity | null> {
    return sql.repository(ImportRunEntity).findOneBy({ id });
  }

  /** Returns the run that last changed something within the undo period, even if that has been undone. */
  async findLast(sql: Sql = this.database): Promise<ImportRunEntity | null> {
    return sql.repository(ImportRunEntity).findOne({
      where: { lastEntryId: Not(IsNull()), updateTime: Raw((column) => `${column} > ${UNDO_PERIOD_START}`) },
      order: { lastEntryId: 'DESC' },
    });
  }

  /**
   * Finds a run that can no longer be undone. An unfinished run is kept while it can be resumed, because it would
   * then be the last run again.
   */
  async findObsoleteId(lastRunId: number | undefined): Promise<number | undefined> {
    const run = await this.database.first<{ id: number }>(
      `SELECT id FROM import_run WHERE update_time <= ${UNDO_PERIOD_START} OR (
         (state <> 'running' OR update_time < NOW(3) - INTERVAL ? SECOND) AND
         (last_entry_id IS NULL OR last_entry_id < (SELECT last_entry_id FROM import_run WHERE id = ?))) LIMIT 1`,
      [RESUMABLE_MS / 1000, lastRunId ?? 0],
    );
    return run?.id;
  }

  create(source: string, actor: string): Promise<number> {
    return this.database.insert(ImportRunEntity, [{ source, actor }]);
  }

  async setLastEntry(sql: Sql, id: number, lastEntryId: number): Promise<void> {
    await sql.repository(ImportRunEntity).update({ id }, { lastEntryId, updateTime: () => 'NOW(3)' });
  }

  async markFinished(id: number): Promise<void> {
    await this.database.repository(ImportRunEntity).update({ id, state: 'running' }, { state: 'finished' });
  }

  async markUndoing(sql: Sql, id: number): Promise<void> {
    await sql.repository(ImportRunEntity).update({ id }, { state: 'undoing' });
  }

  async delete(id: number): Promise<void> {
    await this.database.repository(ImportRunEntity).delete({ id });
  }
}
