import {
  Rejection,
  type GmallPage,
  type GmallPageOutcome,
  type GmallRow,
  type GmallTable,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { SkusRepository } from '../../catalogue/skus/skus.repository';
import { idsOf, type ReadMode } from '../../database/row';
import type { ImportTransaction } from '../journal/journalled-writer';
import { BaselinesRepository } from './baselines.repository';
import { applyMergedIds } from './gmall-rows';
import { withOurShelfState } from './gmall-shelf-state';
import { listChanges } from './list-changes';
import { LocalStateReader, type LocalState } from './local-state-reader';
import { OrphanPostponer, type Postponement } from './orphan-postponer';
import { planPage, type PagePlan } from './plan-page';
import { RowDiffer, type RowDiff } from './row-differ';
import { RowWriter } from './row-writer';

/** Imports one page of a gmall table: it reads our side, merges the two, and saves the result. */
@Injectable()
export class PageImporter {
  constructor(
    private readonly reader: LocalStateReader,
    private readonly postponer: OrphanPostponer,
    private readonly differ: RowDiffer,
    private readonly writer: RowWriter,
    private readonly baselines: BaselinesRepository,
    private readonly skus: SkusRepository,
  ) {}

  /** A dry run, which only compares. */
  async preview(sql: Sql, sent: GmallPage): Promise<GmallPageOutcome> {
    const { page, local } = await this.read(sql, sent, 'read');
    const plan = planPage(page, local);
    const diff = await this.differ.diff(sql, page.table, plan.wanted, local);
    return {
      ...summarise(page.table, plan, diff),
      changes: listChanges(page.table, plan.wanted, local.rows),
      postponedIds: [],
      needsAnotherPass: false,
      goneIds: await this.findGoneIds(sql, page, local),
      skus: [],
    };
  }

  async import(transaction: ImportTransaction, sent: GmallPage): Promise<GmallPageOutcome | Rejection> {
    const { sql } = transaction;
    const { table } = sent;
    const { page, local } = await this.read(sql, sent, 'lock');
    for (const [name, rows] of Object.entries(page.rows)) {
      const unclaimed = rows.find(({ id }) => local.isLocalRow(name as GmallTable, id));
      if (unclaimed)
        return new Rejection(problem('import.gmallIdNotClaimed', { table: name, id: unclaimed.id }));
    }

    const plan = planPage(page, local);
    const postponement = await this.postponer.postpone(transaction, table, plan);
    const diff = await this.writer.write(transaction, table, plan.wanted, local);
    await this.baselines.saveChanged(transaction, local.baselines, plan.baselines);
    await this.baselines.deleteForRowsGoneOnBothSides(sql, page);
    if (page.isAnotherDatabase) {
      const retitledIds = new Set(plan.retitledIds);
      await this.writer.resetReplacedSkus(
        sql,
        diff.updates.filter(({ id }) => retitledIds.has(id)),
      );
    }
    return {
      ...summarise(table, plan, diff),
      ...postponement,
      goneIds: await this.findGoneIds(sql, page, local),
      skus: table === 'sku_info' ? await this.skus.findRevisions(sql, diff.wantedIds) : [],
    };
  }

  private async read(
    sql: Sql,
    sent: GmallPage,
    mode: ReadMode,
  ): Promise<{ page: GmallPage; local: LocalState }> {
    const local = await this.reader.read(sql, sent.table, idsOf(sent.rows[sent.table] ?? []), mode);
    return { page: { ...sent, rows: applyMergedIds(local.mergedIds, sent.rows) }, local };
  }

  private async findGoneIds(sql: Sql, page: GmallPage, { ranges }: LocalState): Promise<number[]> {
    const range = ranges.get(page.table);
    return range ? this.baselines.findIdsGoneFromGmall(sql, page, range) : [];
  }
}

function summarise(
  table: GmallTable,
  plan: PagePlan,
  { created, updates }: RowDiff,
): Omit<GmallPageOutcome, keyof Postponement | 'goneIds' | 'skus'> {
  const isOnSale = (row: GmallRow): boolean => withOurShelfState(row)['is_sale'] === 1;
  return {
    created: created.length,
    updated: updates.length,
    unchanged: plan.wanted.length - created.length - updates.length,
    withdrawn:
      table === 'sku_info'
        ? updates.filter(({ before, after }) => isOnSale(before) && !isOnSale(after)).length
        : 0,
    retitled: plan.retitledIds.length,
    conflicts: plan.conflicts,
  };
}
