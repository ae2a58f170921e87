import { WorkerRegistry, type PollingWorker } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { AppliedEditsRepository } from '../import/edited-exports/applied-edits.repository';
import { ImportRunsRepository } from '../journal/import-runs.repository';
import { JournalRepository } from '../journal/journal.repository';

/**
 * The interval is short, because the first attempt fails before the database is connected, and `wake` has no effect
 * on a failing worker.
 */
const PRUNE_MS = 10_000;
const PARTS_PER_DELETE = 100;
const EDITS_PER_DELETE = 5000;

/** Deletes the journals of imports that can no longer be undone, and expired applied edits, in small batches. */
@Injectable()
export class JournalPruningWorker {
  private readonly worker: PollingWorker;

  constructor(
    private readonly runs: ImportRunsRepository,
    private readonly journal: JournalRepository,
    private readonly appliedEdits: AppliedEditsRepository,
    workers: WorkerRegistry,
  ) {
    this.worker = workers.register('Pruning the import journal', PRUNE_MS, () => this.pruneBatch());
  }

  wake(): void {
    this.worker.wake();
  }

  private async pruneBatch(): Promise<boolean> {
    const runId = await this.runs.findObsoleteId((await this.runs.findLast())?.id);
    if (runId === undefined)
      return (await this.appliedEdits.deleteExpired(EDITS_PER_DELETE)) === EDITS_PER_DELETE;
    if ((await this.journal.deleteByRun(runId, PARTS_PER_DELETE)) < PARTS_PER_DELETE)
      await this.runs.delete(runId);
    return true;
  }
}
