import { INDEX_DEPENDENCY, type ReadinessProgress } from '@huojia/contracts';
import { HealthService, WorkerRegistry } from '@huojia/platform/nest';
import { log, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { IndexStore, LAYOUT, layoutOf } from '../engine/index-store';
import type { Settings } from '../settings';
import { JobRunner } from '../sync/job-runner';
import { JobsRepository } from '../sync/jobs.repository';
import { IndexCheckpoints } from './index-checkpoints';
import { IndexStateRepository } from './index-state.repository';
import { Visibility } from './visibility';

const CHECK_MS = 1000;
/** A failover loses a few seconds of writes. An audit mends those, and is no reason to take search off the air. */
const MAX_FAILOVER_GAP = 10;

/**
 * Starts a rebuild when the index is lost, of an older layout or from another time than the database, and an audit when
 * one is due or writes may be lost. list is ready only while a complete index of this database is in service.
 */
@Injectable()
export class IndexUpkeep implements OnApplicationBootstrap {
  /** Whether the database knew the index in service at the last check. It outlasts an outage of the database. */
  private isRegistered = false;
  private hasComparedCheckpoints = false;

  constructor(
    private readonly state: IndexStateRepository,
    private readonly store: IndexStore,
    private readonly checkpoints: IndexCheckpoints,
    private readonly jobs: JobsRepository,
    private readonly runner: JobRunner,
    private readonly visibility: Visibility,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly workers: WorkerRegistry,
    private readonly health: HealthService,
  ) {
    this.health.addCheck(INDEX_DEPENDENCY, () => this.requireCompleteIndex());
    this.health.reportProgressWith(() => this.rebuildProgress());
  }

  onApplicationBootstrap(): void {
    this.workers.register('Index upkeep', CHECK_MS, async () => {
      await this.ensureIndex();
      if (await this.store.mayHaveLostWrites()) await this.runner.request('audit', 'changes-missed', true);
      const minutes = this.settings.AUDIT_EVERY_MINUTES;
      if (minutes > 0 && (await this.jobs.isAuditDue(minutes)))
        await this.runner.request('audit', 'schedule', true);
      return false;
    });
  }

  async ensureIndex(): Promise<void> {
    // Asked first: a rebuild that ends after this has already changed the state that is read next.
    const rebuilding = (await this.jobs.currentRebuild()) !== undefined;
    const { liveIndex, nextIndex } = await this.state.read();
    const indices = await this.store.indices();
    const live = indices.find(({ name }) => name === liveIndex);
    const serving = indices.find(({ inService }) => inService)?.name;

    if (liveIndex && !live) await this.state.forgetLive(liveIndex);
    const best = live ?? indices.find(({ name }) => name === nextIndex);
    // Another is in service where Redis has forgotten a swap.
    if (best && best.name !== serving && !(serving && rebuilding))
      await this.visibility.switchTo(best.name, live ? 'complete' : 'partial');
    const isPartial = live?.inService && (live.isPartial || !(await this.checkAgainstDatabase(live.name)));
    this.isRegistered = serving === liveIndex || serving === nextIndex;

    if (!rebuilding) {
      if (!live) await this.runner.request('reindex', 'no-index');
      else if (isPartial) await this.runner.request('reindex', 'changes-missed');
      else if (layoutOf(live.name) < LAYOUT) await this.runner.request('reindex', 'new-layout');
    }
    if (live?.inService && !isPartial) await this.checkpoints.saveIfWritten(live.name);
  }

  /** False if the index or the database has been restored. The index then serves as a partial one until it is replaced. */
  private async checkAgainstDatabase(index: string): Promise<boolean> {
    const gap = await this.checkpoints.gapOf(index);
    // Backups are restored while the services are down, so at start-up no gap is put down to a failover.
    const isRestored = gap > (this.hasComparedCheckpoints ? MAX_FAILOVER_GAP : 0);
    if (gap > 0) log.warn({ index, gap }, 'The index and the database are from different times');
    if (isRestored) await this.visibility.switchTo(index, 'partial');
    else if (gap > 0) {
      await this.runner.request('audit', 'changes-missed', true);
      await this.checkpoints.closeGap(index);
    }
    this.hasComparedCheckpoints = true;
    return !isRestored;
  }

  private async requireCompleteIndex(): Promise<void> {
    // Read before the engine is asked, which by then knows whatever the last check has found.
    const { isRegistered } = this;
    const serving = (await this.store.indices()).find(({ inService }) => inService);
    if (!isRegistered || !serving || serving.isPartial) throw new Error('The index is not complete');
  }

  private async rebuildProgress(): Promise<ReadinessProgress | undefined> {
    const job = await this.jobs.currentRebuild();
    if (!job) return undefined;
    const { step, done, total, state, error } = job;
    return { step, done, total, hasFailed: state === 'failed', error };
  }
}
