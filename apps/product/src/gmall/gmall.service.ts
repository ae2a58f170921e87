import type {
  GmallClaim,
  GmallPage,
  GmallPageOutcome,
  GmallRemoval,
  GmallRemovalOutcome,
  Refusal,
} from '@huojia/model';
import { Database } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';
import { CatalogueWriter, lockKeys } from '../outbox/catalogue-writer';
import { deleteSkus } from '../skus/sku-rows';
import { readRevisions } from '../snapshots/snapshots.repository';
import { deleteUnused, type UsableTable } from '../storage/in-use';
import { claimRanges, isWithin, readRanges } from './id-ranges';
import { mirrorPage, noteChanged } from './mirror-page';
import { idsOf, readRows } from './mirror-rows';

/** Copies a gmall database in, a page at a time. The sender has left out what is deleted or orphaned there. */
@Injectable()
export class GmallService {
  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
  ) {}

  claim(claim: GmallClaim): Promise<Refusal | null> {
    return claimRanges(this.database, claim);
  }

  mirror(page: GmallPage): Promise<GmallPageOutcome | Refusal> {
    if (page.dryRun) return this.database.snapshot((sql) => mirrorPage(sql, page));
    return this.catalogue.write('bulk', async (sql, changed) => {
      await lockKeys(sql);
      return mirrorPage(sql, page, changed);
    });
  }

  remove({ table, ids }: GmallRemoval): Promise<GmallRemovalOutcome> {
    return this.catalogue.write('bulk', async (sql, changed) => {
      await lockKeys(sql);
      const range = (await readRanges(sql)).get(table);
      const stored = await readRows(
        sql,
        table,
        'id',
        ids.filter((id) => isWithin(id, range)),
        'FOR UPDATE',
      );
      if (table === 'sku_info') {
        // A deleted SKU's document gets the time of its refresh, which is later than this.
        const skus = (await readRevisions(sql, idsOf(stored))).map(({ id, revision }) => ({
          id,
          revision: revision + 1,
        }));
        await deleteSkus(sql, idsOf(stored));
        for (const row of stored) noteChanged(changed, table, row);
        return { kept: [], skus };
      }
      const kept = [];
      for (const { id } of stored) {
        const refusal = await deleteUnused(sql, table as UsableTable, id, table);
        if (refusal) kept.push({ id, reason: refusal.message.replace(/^id: /, '') });
      }
      return { kept, skus: [] };
    });
  }
}
