import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { ChangeSet } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { RowsRepository } from '../../database/rows.repository';
import { WriteLockRepository } from '../../database/write-lock.repository';
import { ImportRunsRepository } from './import-runs.repository';
import { InsertRecorder } from './insert-recorder';
import { Journal } from './journal';
import { JournalRepository } from './journal.repository';
import { RowStatesRepository } from './row-states.repository';

/** The transaction of one batch of an import, and the two records that its changes must be added to. */
export interface ImportTransaction {
  sql: Sql;
  changes: ChangeSet;
  journal: Journal;
}

/** Runs one batch of a file or gmall import under the write lock, and stores what is needed to undo it. */
@Injectable()
export class JournalledWriter {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly writeLock: WriteLockRepository,
    private readonly runs: ImportRunsRepository,
    private readonly entries: JournalRepository,
    private readonly states: RowStatesRepository,
    private readonly rows: RowsRepository,
  ) {}

  /** Without a `runId`, the work is done but cannot be undone. */
  write<T>(
    runId: number | undefined,
    work: (transaction: ImportTransaction) => Promise<T>,
  ): Promise<T | Rejection> {
    return this.catalogue.write('bulk', async (sql, changes) => {
      await this.writeLock.acquire(sql);
      if (runId === undefined) return work({ sql, changes, journal: new Journal(this.states) });

      const run = await this.runs.findById(sql, runId);
      if (!run) return new Rejection(problem('import.noSuchRun', { id: runId }, 'runId'));
      if (run.state === 'undoing')
        return new Rejection(problem('import.undoneMeanwhile', { id: runId }, 'runId'));

      const recorder = new InsertRecorder(sql);
      const journal = new Journal(this.states, sql);
      const result = await work({ sql: recorder, changes, journal });
      if (result instanceof Rejection) return result;

      const step = await this.rows.autoIncrementStep(sql);
      const entry = await journal.toEntry(sql, (table) => recorder.insertedIds(table, step));
      if ([entry.created, entry.updated, entry.deleted, entry.choices].some((list) => list.length > 0))
        await this.runs.setLastEntry(sql, runId, await this.entries.append(sql, runId, entry));
      return result;
    });
  }
}
