import type { ImportBatch, ImportOutcome, Rejection, SkuRevision } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { Renames } from '../merging/renames';
import { CatalogueWriter, lockKeys } from '../outbox/catalogue-writer';
import { agreeOnSharedFields, checkRows, type CheckedBatch } from './planning/check-rows';
import { planBatch, type Plan } from './planning/plan-batch';
import { planProducts, type ProductPlan } from './planning/plan-products';
import { readStored } from './planning/read-stored';
import { savePlan } from './saving/save-plan';
import { saveProducts } from './saving/save-products';
import { recordAppliedEdits } from './stamps/applied-edits';
import { sortStamped, type SortedRows } from './stamps/sort-stamped';
import { Journal } from './undo/journal';

interface BatchPlan {
  sorted: SortedRows;
  products: ProductPlan;
  skus: Plan;
}

@Injectable()
export class ImportService {
  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
  ) {}

  async load(sent: ImportBatch): Promise<ImportOutcome | Rejection> {
    const batch = checkRows(sent);
    if (!sent.dryRun) return this.save(batch, sent.runId);
    return toOutcome(await this.database.snapshot((sql) => plan(sql, batch, 'look')), []);
  }

  private save(batch: CheckedBatch, runId?: number): Promise<ImportOutcome | Rejection> {
    return this.catalogue.write('bulk', async (transaction, changed) => {
      await lockKeys(transaction);
      return Journal.keep(transaction, runId, async (sql, journal) => {
        const planned = await plan(sql, batch, 'lock');
        await watchPlan(journal, planned);
        const skus = await savePlan(sql, planned.skus, changed);
        await saveProducts(sql, planned.products.changes, changed);
        const outcome = toOutcome(planned, skus);
        const refusedLines = new Set(outcome.refused.map(({ line }) => line));
        const applied = planned.sorted.applied.filter(({ line }) => !refusedLines.has(line));
        if (runId && batch.source) await recordAppliedEdits(transaction, runId, batch.source, applied);
        return outcome;
      });
    });
  }
}

async function plan(sql: Sql, batch: CheckedBatch, mode: 'look' | 'lock'): Promise<BatchPlan> {
  const sorted = await sortStamped(sql, batch, await Renames.read(sql), mode);
  agreeOnSharedFields(sorted.rows);
  const products = await planProducts(sql, sorted.rows, mode);
  const rows = products.skuRows;
  const skus = planBatch({ ...batch, rows }, await readStored(sql, rows, mode));
  skus.unchanged.push(...sorted.unchanged);
  return { sorted, products, skus };
}

/** Shows the journal every stored row that saving the plan can change. */
async function watchPlan(journal: Journal, { skus, products }: BatchPlan): Promise<void> {
  const { creations, updates, spuIds } = skus;
  const saved = [...creations, ...updates];
  await journal.watch(
    'sku_info',
    updates.map(({ before }) => before.id),
  );
  const isOwn = (field: string): boolean => ['price', 'stock', 'onSale', 'awaitsPrice'].includes(field);
  const wider = updates.filter(({ fields }) => !fields.every(isOwn));
  await journal.watchProducts([
    ...wider.map(({ before }) => before.spuId),
    ...[...creations, ...wider].flatMap(({ after }) => spuIds.get(after.product ?? '') ?? []),
    ...products.changes.flatMap(({ before }) => before?.id ?? []),
  ]);
  await journal.watchBy('base_trademark', 'tm_name', [
    ...saved.flatMap(({ row, after }) => (row.brandLogo && after.brand) ?? []),
    ...products.changes.flatMap(
      ({ fields, before }) => (fields.brandLogo && (fields.brand ?? before?.brand)) ?? [],
    ),
  ]);
}

function toOutcome({ sorted, products, skus: plan }: BatchPlan, skus: SkuRevision[]): ImportOutcome {
  const { creations, updates, unchanged, unpricedLines } = plan;
  const updatedProducts = products.changes.filter(({ before }) => before).length;
  return {
    created: creations.length,
    updated: updates.length,
    unchanged: unchanged.length,
    emptyProducts: {
      created: products.changes.length - updatedProducts,
      updated: updatedProducts,
      unchanged: products.unchanged + sorted.unchangedProducts,
    },
    withdrawn: updates.filter(({ before, after }) => before.onSale && !after.onSale).length,
    outdated: sorted.outdated,
    conflicts: sorted.conflicts,
    warnings: sorted.warnings,
    refused: [...plan.refused, ...sorted.refused, ...products.refused].sort(
      (one, other) => one.line - other.line,
    ),
    unpricedLines,
    skus,
  };
}
