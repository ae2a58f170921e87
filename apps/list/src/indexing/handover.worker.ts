import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { HandoverRepository } from './handover.repository';
import { IndexStateRepository, isSuperseded } from './index-state.repository';
import { RefreshService } from './refresh.service';

const POLL_MS = 400;

/** Indexes the SKUs that instances of an older release have left for this one. */
@Injectable()
export class HandoverWorker implements OnApplicationBootstrap {
  constructor(
    private readonly handover: HandoverRepository,
    private readonly state: IndexStateRepository,
    private readonly index: RefreshService,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Indexing for an older release', POLL_MS, () => this.indexBatch());
  }

  private async indexBatch(): Promise<boolean> {
    const batch = await this.handover.batch();
    if (batch.length === 0 || isSuperseded(await this.state.read())) return false;
    await this.index.refresh(batch.map(({ skuId }) => skuId));
    await this.handover.remove(batch);
    return true;
  }
}
