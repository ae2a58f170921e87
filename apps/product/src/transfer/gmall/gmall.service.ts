import type {
  GmallClaim,
  GmallPage,
  GmallPageOutcome,
  GmallRemoval,
  GmallRemovalOutcome,
  Rejection,
} from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { JournalledWriter } from '../journal/journalled-writer';
import { IdRangesService } from './id-ranges.service';
import { PageImporter } from './page-importer';
import { RowRemover } from './row-remover';

/** Imports a gmall database a page at a time. The client has already left out the rows that are deleted or orphaned there. */
@Injectable()
export class GmallService {
  constructor(
    private readonly database: Database,
    private readonly writer: JournalledWriter,
    private readonly idRanges: IdRangesService,
    private readonly importer: PageImporter,
    private readonly remover: RowRemover,
  ) {}

  claim(claim: GmallClaim): Promise<Rejection | null> {
    return this.idRanges.claim(claim);
  }

  importPage(page: GmallPage): Promise<GmallPageOutcome | Rejection> {
    if (page.dryRun) return this.database.snapshot((sql) => this.importer.preview(sql, page));
    return this.writer.write(page.runId, (transaction) => this.importer.import(transaction, page));
  }

  remove(removal: GmallRemoval): Promise<GmallRemovalOutcome | Rejection> {
    if (removal.dryRun) return this.database.snapshot((sql) => this.remover.preview(sql, removal));
    return this.writer.write(removal.runId, (transaction) => this.remover.remove(transaction, removal));
  }
}
