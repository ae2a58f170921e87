import {
  isMassChange,
  shopRetryPolicy,
  SkuRevisions,
  type MassChange,
  type ShopClient,
} from '@huojia/catalogue-file';
import {
  ChangeCollector,
  GMALL_OWNERS,
  GmallPageOutcome,
  GmallRemovalOutcome,
  MAX_BATCH_SKUS,
  type GmallTable,
  type ImportConflict,
  type ShopSize,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { chunk } from 'es-toolkit';
import type { z } from 'zod';
import type { GmallDatabase } from './gmall-database';
import type { PictureUrls } from './picture-urls';
import { readPages } from './read-pages';
import { RowValidator } from './row-validator';

export type OnProgress = (step: string, done: number, total: number) => void;

export const postImportStep = <T>(
  shop: ShopClient,
  step: string,
  body: object,
  data: z.ZodType<T>,
): Promise<T> =>
  shopRetryPolicy.execute(() => shop.post(`/admin/product/import/gmall/${step}`, JSON.stringify(body), data));

/** Sends a gmall database to the shop page by page, and totals the outcomes. */
export class GmallUploader {
  readonly counts = { created: 0, updated: 0, unchanged: 0, deleted: 0 };
  readonly conflicts: ImportConflict[] = [];
  readonly saved = new SkuRevisions();
  readonly changes = new ChangeCollector();
  /** The validator of the latest pass. */
  validator: RowValidator;
  private readonly removedIds = new Map<GmallTable, number[]>();
  private withdrawn = 0;
  private retitled = 0;

  constructor(
    private readonly shop: ShopClient,
    private readonly source: GmallDatabase,
    private readonly pictures: PictureUrls,
    private readonly options: { dryRun: boolean; overwrite?: boolean; runId?: number },
    private readonly onProgress: OnProgress,
    private readonly isAnotherDatabase = false,
  ) {
    this.validator = new RowValidator(pictures);
  }

  /**
   * Makes one pass, sending the given tables. Every table is read, because rows are validated against their parents.
   */
  async sendPages(tables: readonly GmallTable[]): Promise<{ needsAnotherPass: boolean }> {
    const { source, counts } = this;
    this.validator = new RowValidator(this.pictures);
    if (source.absent.length > 0)
      this.validator.warnings.add(problem('gmall.absentParts', { names: [...source.absent] }));
    // Rows that an earlier pass wrote are reported as unchanged in this one, and must not be counted twice.
    counts.unchanged = 0 - counts.created - counts.updated;
    let needsAnotherPass = false;
    for (const table of GMALL_OWNERS) {
      const goneIds = [];
      const onProgress = (done: number, total: number): void => this.onProgress(table, done, total);
      for await (const page of readPages(source, this.validator, table, onProgress)) {
        if (!tables.includes(table)) continue;
        const outcome = await postImportStep(
          this.shop,
          'page',
          { ...page, ...this.options, isAnotherDatabase: this.isAnotherDatabase },
          GmallPageOutcome,
        );
        goneIds.push(outcome.goneIds);
        needsAnotherPass ||= outcome.needsAnotherPass;
        this.addOutcome(table, outcome);
      }
      this.removedIds.set(table, goneIds.flat());
    }
    return { needsAnotherPass };
  }

  /**
   * Deletes the rows that gmall no longer has. Call it after the last pass. Child tables go first, so that nothing
   * still refers to a row when it is deleted.
   */
  async deleteRemovedRows(): Promise<void> {
    for (const [table, goneIds] of [...this.removedIds].reverse()) {
      for (const ids of chunk(goneIds, MAX_BATCH_SKUS)) {
        const outcome = await postImportStep(
          this.shop,
          'remove',
          { table, ids, ...this.options },
          GmallRemovalOutcome,
        );
        if (table === 'sku_info') this.counts.deleted += outcome.deleted;
        this.saved.add(outcome.skus);
        this.conflicts.push(...outcome.conflicts);
        for (const { error } of outcome.kept) this.validator.warnings.addWorded(error);
      }
    }
  }

  /**
   * Whether every SKU from earlier gmall imports is now missing or has another title, which suggests a different
   * database. Unlike `isMassChange`, this applies even to a shop of a few SKUs.
   */
  looksLikeAnotherDatabase({ fromGmall }: ShopSize): boolean {
    const deleted = this.removedIds.get('sku_info')?.length ?? 0;
    return (fromGmall > 1 || deleted > 0) && deleted + this.retitled >= fromGmall;
  }

  findMassChange(size: ShopSize): MassChange | undefined {
    const { fromGmall, fromGmallOnSale } = size;
    const { withdrawn, retitled: replaced } = this;
    const deleted = this.removedIds.get('sku_info')?.length ?? 0;
    return this.looksLikeAnotherDatabase(size) ||
      isMassChange(deleted + replaced + withdrawn, fromGmall) ||
      isMassChange(withdrawn, fromGmallOnSale)
      ? { deleted, replaced, withdrawn, total: fromGmall }
      : undefined;
  }

  private addOutcome(table: GmallTable, outcome: GmallPageOutcome): void {
    for (const conflict of outcome.conflicts) this.conflicts.push(conflict);
    for (const id of outcome.postponedIds)
      this.validator.reject(table, id, problem('gmall.parentDeletedHere', { table }));
    if (outcome.changes) this.changes.merge(outcome.changes);
    if (table !== 'sku_info') return;
    for (const count of ['created', 'updated', 'unchanged'] as const) this.counts[count] += outcome[count];
    this.withdrawn += outcome.withdrawn;
    this.retitled += outcome.retitled;
    this.saved.add(outcome.skus);
  }
}
