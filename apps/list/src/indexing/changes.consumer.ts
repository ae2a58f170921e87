import type { CatalogueChanged } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Controller } from '@nestjs/common';
import { JobRunner } from '../sync/job-runner';
import { Batcher } from './batcher';
import { MessagesInHand } from './messages-in-hand';
import { RefreshService } from './refresh.service';
import { ShelfService } from './shelf.service';

/** A refresh of ten SKUs costs hardly more than one of a single SKU, so a stream of edits goes in rounds. */
const ROUND_MS = 80;

@Controller()
export class ChangesConsumer {
  private readonly edits = new Batcher((skuIds) => this.index.refresh(skuIds), ROUND_MS);

  constructor(
    private readonly index: RefreshService,
    private readonly shelf: ShelfService,
    private readonly jobs: JobRunner,
    private readonly messages: MessagesInHand,
  ) {}

  @Consume(QUEUES.listEdits)
  async onEdit({ skuIds }: CatalogueChanged): Promise<void> {
    try {
      await this.messages.track('edit', this.edits.add(skuIds));
    } catch (error) {
      if (error instanceof DependencyUnavailableError) throw error;
      // Alone this time, so that a bad message does not take its whole batch to the dead letters.
      await this.index.refresh(skuIds);
    }
  }

  @Consume(QUEUES.listBulk)
  async onBulkChange({ skuIds, everything }: CatalogueChanged): Promise<void> {
    if (everything) await this.jobs.request('audit', 'changes-missed', true);
    await this.messages.track('bulk', this.index.refresh(skuIds));
    this.shelf.noteBulkIndexed();
  }
}
