import { INDEX_DEPENDENCY } from '@huojia/contracts';
import { HealthService } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { IndexStore } from '../index-store';

/** The health check `index`, which is up only while a complete index that belongs to this database is in service. */
@Injectable()
export class IndexHealth {
  private matchesDatabase = false;

  constructor(
    private readonly store: IndexStore,
    health: HealthService,
  ) {
    health.addCheck(INDEX_DEPENDENCY, () => this.check());
  }

  /** A polling worker reports this, and the last report stands, so that search stays ready while MySQL is down. */
  reportMatchesDatabase(matches: boolean): void {
    this.matchesDatabase = matches;
  }

  private async check(): Promise<void> {
    // The flag is read first. The worker marks a restored index as partial before it sets the flag, so the list that is
    // read next shows that.
    const { matchesDatabase } = this;
    const serving = (await this.store.listIndices()).find(({ inService }) => inService);
    if (!matchesDatabase || !serving || serving.isPartial) throw new Error('The index is not complete');
  }
}
