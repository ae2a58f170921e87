import type { ImportBatch, ImportOutcome, SkuRevision } from '@huojia/model';
import { Database } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';
import { CatalogueWriter, lockKeys } from '../outbox/catalogue-writer';
import { checkRows } from './planning/check-rows';
import { planBatch, type Plan } from './planning/plan-batch';
import { readStored } from './planning/read-stored';
import { savePlan } from './saving/save-plan';

@Injectable()
export class ImportService {
  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
  ) {}

  async load(sent: ImportBatch): Promise<ImportOutcome> {
    const batch = checkRows(sent);
    if (sent.dryRun) {
      const stored = await this.database.snapshot((sql) => readStored(sql, batch.rows, 'look'));
      return toOutcome(planBatch(batch, stored), []);
    }
    return this.catalogue.write('bulk', async (sql, changed) => {
      await lockKeys(sql);
      const plan = planBatch(batch, await readStored(sql, batch.rows, 'lock'));
      return toOutcome(plan, await savePlan(sql, plan, changed));
    });
  }
}

function toOutcome(plan: Plan, skus: SkuRevision[]): ImportOutcome {
  return {
    created: plan.creations.length,
    updated: plan.updates.length,
    unchanged: plan.unchanged.length,
    refused: plan.refused.toSorted((one, other) => one.line - other.line),
    unpricedLines: plan.unpricedLines,
    skus,
  };
}
