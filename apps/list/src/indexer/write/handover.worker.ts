import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { hasNewerSchema, IndexStateRepository } from '../../engine/state/index-state.repository';
import { HandoverRepository } from './handover.repository';
import { IndexWriter } from './index-writer';

const POLL_MS = 400;

/** During a rolling upgrade, indexes the SKUs that instances of the older release have left for this one. */
@Injectable()
export class HandoverWorker {
  constructor(
    private readonly handover: HandoverRepository,
    private readonly state: IndexStateRepository,
    private readonly writer: IndexWriter,
    workers: WorkerRegistry,
  ) {
    workers.register('Indexing for an older release', POLL_MS, () => this.indexBatch());
  }

  private async indexBatch(): Promise<boolean> {
    const batch = await this.handover.findBatch();
    if (batch.length === 0 || hasNewerSchema(await this.state.get())) return false;
    await this.writer.indexSkus(batch.map(({ skuId }) => skuId));
    await this.handover.delete(batch);
    return true;
  }
}
