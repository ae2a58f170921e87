import { Rejection, UNDO_DAYS, type LastImport, type ShopSize, type UndoOutcome } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { currentActor } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { readRanges } from '../../gmall/id-ranges';
import { CatalogueWriter, lockKeys } from '../../outbox/catalogue-writer';
import { present } from '../../storage/bulk-statements';
import { IS_RECENT, readLastRun, takeNewestEntry } from './journal-rows';
import { undoEntry } from './undo-entry';

/** Short, since the first try comes before the database is open, and a job that has failed cannot be woken. */
const PRUNE_MS = 10_000;
const ENTRIES_PER_DELETE = 100;
const EDITS_PER_DELETE = 5000;
const RESUMABLE_MS = 86_400_000;

/** A run is one import, however many requests it takes. */
@Injectable()
export class ImportRunsService {
  private readonly pruning = this.workers.register('Pruning the import journal', PRUNE_MS, () =>
    this.prune(),
  );

  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
    private readonly workers: WorkerRegistry,
  ) {}

  /** Running an interrupted import again continues it, so that one undo takes back both parts. */
  async begin(source: string): Promise<{ id: number }> {
    const actor = currentActor() ?? 'service';
    const last = await readLastRun(this.database);
    const isSame = last?.state === 'running' && last.source === source && last.actor === actor;
    if (isSame && Date.now() - last.time.getTime() < RESUMABLE_MS) return { id: last.id };
    const { insertId } = await this.database.execute('INSERT INTO import_run (source, actor) VALUES (?, ?)', [
      source,
      actor,
    ]);
    return { id: insertId };
  }

  async finish(id: number): Promise<null> {
    await this.database.execute(
      "UPDATE import_run SET state = 'finished' WHERE id = ? AND state = 'running'",
      [id],
    );
    this.pruning.wake();
    return null;
  }

  last(): Promise<LastImport | null> {
    return this.database.snapshot(async (sql) => {
      const run = await readLastRun(sql);
      if (!run) return null;
      const sums = present(
        await sql.first<Record<'created' | 'updated' | 'deleted' | 'steps', string | null>>(
          `SELECT SUM(created) AS created, SUM(updated) AS updated, SUM(deleted) AS deleted,
             SUM(first_part_id IS NULL) AS steps FROM import_journal WHERE run_id = ?`,
          [run.id],
        ),
      );
      if (sums.steps === null) return null;
      return {
        id: run.id,
        source: run.source,
        actor: run.actor,
        time: run.time.toISOString(),
        isFinished: run.state !== 'running',
        created: Number(sums.created),
        updated: Number(sums.updated),
        deleted: Number(sums.deleted),
        steps: Number(sums.steps),
      };
    });
  }

  /** Takes back the newest transaction that is left of the run. */
  undoStep(id: number): Promise<UndoOutcome | Rejection> {
    return this.catalogue.write('bulk', async (sql, changed) => {
      await lockKeys(sql);
      if ((await readLastRun(sql))?.id !== id)
        return new Rejection(`id: import ${id} is not the last one, which alone can be undone`);
      await sql.execute("UPDATE import_run SET state = 'undoing' WHERE id = ?", [id]);
      await sql.execute('DELETE FROM applied_edit WHERE run_id = ?', [id]);
      const newest = await takeNewestEntry(sql, id);
      if (!newest) return { removed: 0, reverted: 0, restored: 0, leftAlone: [], skus: [], isDone: true };
      return { ...(await undoEntry(sql, newest.entry, changed)), isDone: newest.wasLast };
    });
  }

  async shopSize(): Promise<ShopSize> {
    const range = (await readRanges(this.database)).get('sku_info');
    const bounds = [range?.lowest ?? 0, range?.highest ?? 0];
    const sums = await this.database.first<Record<keyof ShopSize, string | null>>(
      `SELECT SUM(is_sale) AS onSale, SUM(id BETWEEN ? AND ?) AS fromGmall,
         SUM(is_sale AND id BETWEEN ? AND ?) AS fromGmallOnSale FROM sku_info`,
      [...bounds, ...bounds],
    );
    return {
      onSale: Number(sums?.onSale),
      fromGmall: Number(sums?.fromGmall),
      fromGmallOnSale: Number(sums?.fromGmallOnSale),
    };
  }

  /** An unfinished run keeps its entries for as long as it can be continued, since it may yet become the last. */
  private async prune(): Promise<boolean> {
    const last = await readLastRun(this.database);
    const run = await this.database.first<{ id: number }>(
      `SELECT id FROM import_run WHERE NOT ${IS_RECENT} OR (
         (state <> 'running' OR update_time < NOW(3) - INTERVAL ? SECOND) AND
         (last_entry_id IS NULL OR last_entry_id < (SELECT last_entry_id FROM import_run WHERE id = ?))) LIMIT 1`,
      [RESUMABLE_MS / 1000, last?.id ?? 0],
    );
    if (!run) {
      const old = await this.database.execute(
        'DELETE FROM applied_edit WHERE update_time < NOW(3) - INTERVAL ? DAY LIMIT ?',
        [UNDO_DAYS, EDITS_PER_DELETE],
      );
      return old.affectedRows === EDITS_PER_DELETE;
    }
    const { affectedRows } = await this.database.execute(
      'DELETE FROM import_journal WHERE run_id = ? LIMIT ?',
      [run.id, ENTRIES_PER_DELETE],
    );
    if (affectedRows < ENTRIES_PER_DELETE)
      await this.database.execute('DELETE FROM import_run WHERE id = ?', [run.id]);
    return true;
  }
}
