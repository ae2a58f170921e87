import {
  Rejection,
  type BulkEdit,
  type BulkEditItem,
  type BulkEditItemQuery,
  type BulkEditStart,
  type NewBulkEdit,
} from '@huojia/contracts';
import { problem, toWorded } from '@huojia/messages';
import { currentActor, currentLanguage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { BulkEditItemsRepository } from './bulk-edit-items.repository';
import { BulkEditPlanner } from './bulk-edit-planner';
import { BulkEditWorker } from './bulk-edit.worker';
import { BulkEditsRepository, type StoredEdit } from './bulk-edits.repository';

const NOT_FOUND = new Rejection(problem('bulkEdit.notFound', {}, 'id'));

/**
 * A preview turns a percentage or a delta into a value for each SKU, and starting the edit applies those values. So no
 * retry can apply a change twice.
 */
@Injectable()
export class BulkEditsService {
  constructor(
    private readonly edits: BulkEditsRepository,
    private readonly items: BulkEditItemsRepository,
    private readonly planner: BulkEditPlanner,
    private readonly worker: BulkEditWorker,
  ) {}

  async preview(edit: NewBulkEdit): Promise<BulkEdit | Rejection> {
    const id = await this.planner.plan(edit);
    return id instanceof Rejection ? id : this.find(id);
  }

  async find(id: number): Promise<BulkEdit | Rejection> {
    const edit = await this.edits.findById(id);
    return edit ? this.withCounts(edit) : NOT_FOUND;
  }

  async listRecent(): Promise<BulkEdit[]> {
    const recent: BulkEdit[] = [];
    for (const edit of await this.edits.findRecent()) recent.push(await this.withCounts(edit));
    return recent;
  }

  async listItems(id: number, query: BulkEditItemQuery): Promise<BulkEditItem[] | Rejection> {
    if (!(await this.edits.findById(id))) return NOT_FOUND;
    return (await this.items.findPage(id, query)).map(({ problem: reason, ...item }) => ({
      ...item,
      error: reason && toWorded(reason, currentLanguage()),
    }));
  }

  async start(id: number, { confirm }: BulkEditStart): Promise<BulkEdit | Rejection> {
    const edit = await this.edits.findById(id);
    if (!edit) return NOT_FOUND;
    const { state, largePriceChanges, withdrawals } = edit;
    if (state === 'preview' && largePriceChanges + withdrawals > 0 && !confirm)
      return new Rejection(problem('bulkEdit.unconfirmed', { largePriceChanges, withdrawals }, 'confirm'));
    await this.edits.start(id, currentActor() ?? 'service');
    this.worker.wake();
    return this.find(id);
  }

  async stop(id: number): Promise<BulkEdit | Rejection> {
    await this.edits.end(id, 'stopped');
    return this.find(id);
  }

  private async withCounts({ startTime, ...edit }: StoredEdit): Promise<BulkEdit> {
    return {
      ...edit,
      ...(await this.items.countOutcomes(edit.id)),
      startTime: startTime?.toISOString() ?? null,
    };
  }
}
