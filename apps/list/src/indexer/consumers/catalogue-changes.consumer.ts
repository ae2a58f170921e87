import type { CatalogueChanged } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Controller } from '@nestjs/common';
import { ReplacementService } from '../../merchandising/replacement.service';
import { JobRunner } from '../jobs/job-runner';
import { ShelfService } from '../shelf/shelf.service';
import { IndexWriter } from '../write/index-writer';
import { Batcher } from './batcher';
import { InFlightMessages } from './in-flight-messages';

/**
 * Indexing ten SKUs costs hardly more than indexing one, so a stream of edits is written in batches at this interval.
 * It is longer than the refresher's, so that a batch is refreshed as soon as it is written, and an edit waits only once.
 */
const BATCH_INTERVAL_MS = 150;

/** Indexes the SKUs that product reports as changed. */
@Controller()
export class CatalogueChangesConsumer {
  private readonly edits = new Batcher((skuIds) => this.writer.indexSkus(skuIds), BATCH_INTERVAL_MS);

  constructor(
    private readonly writer: IndexWriter,
    private readonly shelf: ShelfService,
    private readonly jobs: JobRunner,
    private readonly inFlight: InFlightMessages,
    private readonly replacements: ReplacementService,
  ) {}

  @Consume(QUEUES.listEdits)
  async onEdit({ skuIds, replacements }: CatalogueChanged): Promise<void> {
    if (replacements) await this.replacements.apply(replacements);
    try {
      await this.inFlight.track('edit', this.edits.add(skuIds));
    } catch (error) {
      if (error instanceof DependencyUnavailableError) throw error;
      // The message is retried alone, so that one bad message does not send its whole batch to the dead letter queue.
      await this.writer.indexSkus(skuIds);
    }
  }

  @Consume(QUEUES.listBulk)
  async onBulkChange({ skuIds, everything }: CatalogueChanged): Promise<void> {
    if (everything) await this.jobs.enqueue('audit', 'changes-missed', { repair: true });
    await this.inFlight.track('bulk', this.writer.indexSkus(skuIds));
    this.shelf.recordBulkProgress();
  }
}
