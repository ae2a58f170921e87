import {
  toRejectedRow,
  type ImportBatch,
  type ImportOutcome,
  type Rejection,
  type SkuRevision,
} from '@huojia/contracts';
import { wordFileProblem } from '@huojia/messages';
import { Database } from '@huojia/platform/mysql';
import { currentLanguage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { sortBy } from 'es-toolkit';
import type { Journal } from '../journal/journal';
import { JournalledWriter } from '../journal/journalled-writer';
import { ChangePreviewer } from './change-previewer';
import { AppliedEditsRepository } from './edited-exports/applied-edits.repository';
import { ImportPlanner, type ImportPlan } from './import-planner';
import { validateRows } from './planning/validate-rows';
import { ProductPlanSaver } from './saving/product-plan-saver';
import { SkuPlanSaver } from './saving/sku-plan-saver';

/** Imports one batch of a catalogue file's rows: it validates them, plans what to do, and then saves the plan. */
@Injectable()
export class ImportService {
  constructor(
    private readonly database: Database,
    private readonly writer: JournalledWriter,
    private readonly planner: ImportPlanner,
    private readonly previewer: ChangePreviewer,
    private readonly skuSaver: SkuPlanSaver,
    private readonly productSaver: ProductPlanSaver,
    private readonly appliedEdits: AppliedEditsRepository,
  ) {}

  async importBatch(sent: ImportBatch): Promise<ImportOutcome | Rejection> {
    const batch = validateRows(sent);
    if (sent.dryRun) {
      return this.database.snapshot(async (sql) => {
        const plan = await this.planner.plan(sql, batch, 'read');
        return { ...toOutcome(plan, []), changes: await this.previewer.preview(sql, plan) };
      });
    }

    return this.writer.write(sent.runId, async ({ sql, changes, journal }) => {
      const plan = await this.planner.plan(sql, batch, 'lock');
      await trackInJournal(journal, plan);
      const revisions = await this.skuSaver.save(sql, changes, plan.skus);
      await this.productSaver.save(sql, changes, plan.products.changes);
      const outcome = toOutcome(plan, revisions);
      const rejectedLines = new Set(outcome.refused.map(({ line }) => line));
      const edits = plan.classified.appliedEdits.filter(({ line }) => !rejectedLines.has(line));
      if (sent.runId && batch.source) await this.appliedEdits.record(sql, sent.runId, batch.source, edits);
      return outcome;
    });
  }
}

/** Tracks every stored row that saving the plan can change. */
async function trackInJournal(journal: Journal, { skus, products }: ImportPlan): Promise<void> {
  const { creations, updates, spuIds } = skus;
  await journal.track(
    'sku_info',
    updates.map(({ before }) => before.id),
  );
  const staysInSku = (field: string): boolean =>
    ['price', 'listPrice', 'offer', 'stock', 'onSale', 'awaitsPrice', 'tags'].includes(field);
  const affectingSpu = updates.filter(({ fields }) => !fields.every(staysInSku));
  await journal.trackProducts([
    ...affectingSpu.map(({ before }) => before.spuId),
    ...[...creations, ...affectingSpu].flatMap(({ after }) => spuIds.get(after.product ?? '') ?? []),
    ...products.changes.flatMap(({ before }) => before?.id ?? []),
  ]);
  // A row that gives a logo may change its brand.
  await journal.trackWhere('base_trademark', 'tm_name', [
    ...[...creations, ...updates].flatMap(({ row, after }) => (row.brandLogo && after.brand) ?? []),
    ...products.changes.flatMap(
      ({ fields, before }) => (fields.brandLogo && (fields.brand ?? before?.brand)) ?? [],
    ),
  ]);
}

function toOutcome({ classified, products, skus }: ImportPlan, revisions: SkuRevision[]): ImportOutcome {
  const audience = { language: currentLanguage() };
  const rejected = sortBy([...skus.rejected, ...classified.rejected, ...products.rejected], ['line']);
  const updatedProducts = products.changes.filter(({ before }) => before).length;
  return {
    created: skus.creations.length,
    updated: skus.updates.length,
    unchanged: skus.unchanged.length,
    emptyProducts: {
      created: products.changes.length - updatedProducts,
      updated: updatedProducts,
      unchanged: products.unchanged + classified.unchangedProducts,
    },
    withdrawn: skus.updates.filter(({ before, after }) => before.onSale && !after.onSale).length,
    outdated: classified.outdated,
    conflicts: classified.conflicts,
    warnings: classified.warnings.map(({ line, warning }) => ({
      line,
      ...wordFileProblem(warning, audience),
    })),
    refused: rejected.map(({ line, problems }) => toRejectedRow(line, problems, audience)),
    unpricedLines: skus.unpricedLines,
    skus: revisions,
  };
}
