import { Rejection, type LastImport, type ShopSize, type UndoOutcome } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Database } from '@huojia/platform/mysql';
import { currentActor } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { WriteLockRepository } from '../../database/write-lock.repository';
import { IdRangesRepository } from '../gmall/id-ranges.repository';
import { AppliedEditsRepository } from '../import/edited-exports/applied-edits.repository';
import { ImportRunsRepository, RESUMABLE_MS } from '../journal/import-runs.repository';
import { JournalRepository } from '../journal/journal.repository';
import { UndoService } from '../undo/undo.service';
import { JournalPruningWorker } from './journal-pruning.worker';

/** Starts, finishes and undoes import runs. A run is one import of a file or a gmall database, in any number of requests. */
@Injectable()
export class ImportRunsService {
  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
    private readonly writeLock: WriteLockRepository,
    private readonly runs: ImportRunsRepository,
    private readonly journal: JournalRepository,
    private readonly appliedEdits: AppliedEditsRepository,
    private readonly idRanges: IdRangesRepository,
    private readonly undo: UndoService,
    private readonly pruning: JournalPruningWorker,
  ) {}

  /** Running an interrupted import again continues its run, so that one undo reverts both parts. */
  async begin(source: string): Promise<{ id: number }> {
    const actor = currentActor() ?? 'service';
    const last = await this.runs.findLast();
    const isInterrupted = last?.state === 'running' && last.source === source && last.actor === actor;
    if (isInterrupted && Date.now() - last.updateTime.getTime() < RESUMABLE_MS) return { id: last.id };
    return { id: await this.runs.create(source, actor) };
  }

  async finish(id: number): Promise<null> {
    await this.runs.markFinished(id);
    this.pruning.wake();
    return null;
  }

  findLast(): Promise<LastImport | null> {
    return this.database.snapshot(async (sql) => {
      const run = await this.runs.findLast(sql);
      const totals = run && (await this.journal.sumByRun(sql, run.id));
      if (!run || !totals) return null;
      const { id, source, actor, updateTime, state } = run;
      return {
        id,
        source,
        actor,
        time: updateTime.toISOString(),
        isFinished: state !== 'running',
        ...totals,
      };
    });
  }

  /** Undoes the newest transaction that is left of the run. */
  undoStep(id: number): Promise<UndoOutcome | Rejection> {
    return this.catalogue.write('bulk', async (sql, changes) => {
      await this.writeLock.acquire(sql);
      if ((await this.runs.findLast(sql))?.id !== id)
        return new Rejection(problem('import.notLast', { id }, 'id'));
      await this.runs.markUndoing(sql, id);
      await this.appliedEdits.deleteByRun(sql, id);
      const newest = await this.journal.popNewest(sql, id);
      if (!newest) return { removed: 0, reverted: 0, restored: 0, leftAlone: [], skus: [], isDone: true };
      return { ...(await this.undo.undoEntry(sql, changes, newest.entry)), isDone: newest.wasLast };
    });
  }

  getShopSize(): Promise<ShopSize> {
    return this.idRanges.countSkus();
  }
}
