import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { IndexStore } from '../../engine/index-store';
import { IndexCheckpoints } from '../../engine/state/index-checkpoints';
import { IndexHealth } from '../../engine/state/index-health';
import { IndexStateRepository } from '../../engine/state/index-state.repository';

const POLL_MS = 1000;

/**
 * Keeps a query-only instance from being ready while the index in service does not belong to this database, or while
 * one of the two has been restored without the other. It only reads, and leaves the repair to an indexer.
 */
@Injectable()
export class IndexCheckWorker {
  private hasMatched = false;

  constructor(
    private readonly state: IndexStateRepository,
    private readonly store: IndexStore,
    private readonly checkpoints: IndexCheckpoints,
    indexHealth: IndexHealth,
    workers: WorkerRegistry,
  ) {
    workers.register('Checking the index', POLL_MS, async () => {
      const matches = await this.matchesDatabase();
      this.hasMatched ||= matches;
      indexHealth.reportMatchesDatabase(matches);
    });
  }

  private async matchesDatabase(): Promise<boolean> {
    // The engine is read first, because a new index is registered in the database before it is put in service.
    const serving = (await this.store.listIndices()).find(({ inService }) => inService)?.name;
    const { liveIndex, nextIndex } = await this.state.get();
    if (serving === undefined) return false;
    if (serving === nextIndex) return true;
    if (serving === liveIndex) return !(await this.checkpoints.compare(serving, !this.hasMatched)).isRestored;
    // A rebuild may have finished between the two reads.
    return (await this.store.listIndices()).some(({ name, inService }) => inService && name === liveIndex);
  }
}
