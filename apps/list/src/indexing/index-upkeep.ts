import { Repeater, SETTINGS } from '@huojia/service';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { IndexStore, LAYOUT, layoutOf } from '../engine/index-store';
import type { Settings } from '../settings';
import { JobRunner } from '../sync/job-runner';
import { JobsRepository } from '../sync/jobs.repository';
import { IndexStateRepository } from './index-state.repository';
import { Visibility } from './visibility';

const CHECK_MS = 1000;

/** Starts a rebuild when the index is lost or of an older layout, and an audit when one is due or writes may be lost. */
@Injectable()
export class IndexUpkeep implements OnApplicationBootstrap {
  constructor(
    private readonly state: IndexStateRepository,
    private readonly store: IndexStore,
    private readonly jobs: JobsRepository,
    private readonly runner: JobRunner,
    private readonly visibility: Visibility,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    new Repeater('Index upkeep', CHECK_MS, async () => {
      await this.ensureIndex();
      if (await this.store.mayHaveLostWrites()) await this.runner.request('audit', 'changes-missed', true);
      const minutes = this.settings.AUDIT_EVERY_MINUTES;
      if (minutes > 0 && (await this.jobs.isAuditDue(minutes)))
        await this.runner.request('audit', 'schedule', true);
      return false;
    }).start();
  }

  async ensureIndex(): Promise<void> {
    // Asked first: a rebuild that ends after this has already changed the state that is read next.
    const rebuilding = await this.jobs.isRebuildInHand();
    const { liveIndex, nextIndex } = await this.state.read();
    const indices = await this.store.indices();
    const isThere = liveIndex !== null && indices.some(({ name }) => name === liveIndex);

    if (liveIndex && !isThere) await this.state.forgetLive(liveIndex);
    const best = isThere ? liveIndex : indices.find(({ name }) => name === nextIndex)?.name;
    const serving = indices.find(({ inService }) => inService)?.name;
    // Another is in service where Redis has forgotten a swap.
    if (best && best !== serving && !(serving && rebuilding)) await this.visibility.switchTo(best);
    if (rebuilding || (isThere && layoutOf(liveIndex) >= LAYOUT)) return;
    await this.runner.request('reindex', isThere ? 'new-layout' : 'no-index');
  }
}
