import type { BatchOutcome, BatchUpdate, ImportBatch, ImportOutcome, Lane, SkuRevision } from '@huojia/model';
import { Database, type Sql } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';
import { MAX_EDIT_IDS } from '../capture/announcer';
import { followMerges } from '../merging/merged-names';
import { CatalogueWriter, lockKeys } from '../outbox/catalogue-writer';
import { checkRows, type CheckedBatch } from './planning/check-rows';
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
    if (!sent.dryRun) return this.save('bulk', batch);
    return toOutcome(await this.database.snapshot((sql) => plan(sql, batch, 'look')), []);
  }

  /** An import of just those columns, which creates nothing. */
  async updateByCode({ items }: BatchUpdate): Promise<BatchOutcome> {
    const rows = items.map(({ skuCode, price, stock, isSale }, index) => ({
      line: index + 1,
      sku: skuCode,
      price,
      stock,
      onSale: isSale,
    }));
    const batch = { ...checkRows({ rows, attributeNames: [], optionNames: [] }), onlyUpdates: true };
    const { updated, unchanged, refused, unpricedLines } = await this.save(
      items.length > MAX_EDIT_IDS ? 'bulk' : 'edit',
      batch,
    );
    return {
      updated,
      unchanged,
      unpriced: unpricedLines.map((line) => line - 1),
      refused: refused.map(({ line, reason }) => ({
        index: line - 1,
        skuCode: items[line - 1]?.skuCode ?? null,
        reason,
      })),
    };
  }

  private save(lane: Lane, batch: CheckedBatch): Promise<ImportOutcome> {
    return this.catalogue.write(lane, async (sql, changed) => {
      await lockKeys(sql);
      const planned = await plan(sql, batch, 'lock');
      return toOutcome(planned, await savePlan(sql, planned, changed));
    });
  }
}

async function plan(sql: Sql, batch: CheckedBatch, mode: 'look' | 'lock'): Promise<Plan> {
  const rows = await followMerges(sql, batch.rows);
  return planBatch({ ...batch, rows }, await readStored(sql, rows, mode));
}

function toOutcome(
  { creations, updates, unchanged, refused, unpricedLines }: Plan,
  skus: SkuRevision[],
): ImportOutcome {
  return {
    created: creations.length,
    updated: updates.length,
    unchanged: unchanged.length,
    refused: refused.toSorted((one, other) => one.line - other.line),
    unpricedLines,
    skus,
  };
}
