import type {
  GmallClaim,
  GmallPage,
  GmallPageOutcome,
  GmallRemoval,
  GmallRemovalOutcome,
  Rejection,
} from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { Journal } from '../import/undo/journal';
import { CatalogueWriter, lockKeys } from '../outbox/catalogue-writer';
import { claimRanges } from './id-ranges';
import { mirrorPage, type Writing } from './mirror-page';
import { removeRows } from './remove-rows';

/** Copies a gmall database in, a page at a time. The sender has left out what is deleted or orphaned there. */
@Injectable()
export class GmallService {
  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
  ) {}

  claim(claim: GmallClaim): Promise<Rejection | null> {
    return claimRanges(this.database, claim);
  }

  mirror(page: GmallPage): Promise<GmallPageOutcome | Rejection> {
    return this.step(page, (sql, writing) => mirrorPage(sql, page, writing));
  }

  remove(removal: GmallRemoval): Promise<GmallRemovalOutcome | Rejection> {
    return this.step(removal, (sql, writing) => removeRows(sql, removal, writing));
  }

  private step<T>(
    { dryRun, runId }: { dryRun?: boolean; runId?: number },
    work: (sql: Sql, writing?: Writing) => Promise<T>,
  ): Promise<T | Rejection> {
    if (dryRun) return this.database.snapshot((sql) => work(sql));
    return this.catalogue.write('bulk', async (transaction, changed) => {
      await lockKeys(transaction);
      return Journal.keep(transaction, runId, (sql, journal) => work(sql, { changed, journal }));
    });
  }
}
