import type { ReadinessProgress } from '@huojia/contracts';
import { HealthService, WorkerRegistry } from '@huojia/platform/nest';
import { log, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { SCHEMA_VERSION } from '../../engine/fields';
import { IndexStore, schemaVersionOf } from '../../engine/index-store';
import { IndexCheckpoints } from '../../engine/state/index-checkpoints';
import { IndexHealth } from '../../engine/state/index-health';
import { IndexStateRepository } from '../../engine/state/index-state.repository';
import type { Settings } from '../../settings';
import { JobRunner } from '../jobs/job-runner';
import { JobRepository } from '../jobs/job.repository';
import { IndexRefresher } from '../write/index-refresher';

const POLL_MS = 1000;

/**
 * Checks the index every second. It starts a rebuild when the index is lost, has an older schema or was made for an older
 * server, or when only one of the index and the database was restored from a backup. It starts an audit when one is
 * due, or when writes may have been lost.
 */
@Injectable()
export class IndexMonitor {
  private hasComparedCheckpoints = false;

  constructor(
    private readonly state: IndexStateRepository,
    private readonly store: IndexStore,
    private readonly checkpoints: IndexCheckpoints,
    private readonly indexHealth: IndexHealth,
    private readonly jobs: JobRepository,
    private readonly runner: JobRunner,
    private readonly refresher: IndexRefresher,
    @Inject(SETTINGS) private readonly settings: Settings,
    workers: WorkerRegistry,
    health: HealthService,
  ) {
    health.reportProgressWith(() => this.getRebuildProgress());
    workers.register('Monitoring the index', POLL_MS, async () => {
      await this.ensureIndex();
      await this.enqueueDueAudits();
    });
  }

  async ensureIndex(): Promise<void> {
    // The job is read first: a rebuild that ends after this read has already changed the state that is read next.
    const isRebuilding = (await this.jobs.findCurrentRebuild()) !== undefined;
    const { liveIndex, nextIndex } = await this.state.get();
    const indices = await this.store.listIndices();
    const live = indices.find(({ name }) => name === liveIndex);
    const serving = indices.find(({ inService }) => inService)?.name;

    if (liveIndex && !live) await this.state.clearLiveIndex(liveIndex);
    const best = live ?? indices.find(({ name }) => name === nextIndex);
    // The wrong index is in service when Redis has lost a switch. During a rebuild, the rebuild does the switching.
    if (best && best.name !== serving && !(serving && isRebuilding))
      await this.refresher.switchTo(best.name, live ? 'complete' : 'partial');
    const isPartial = live?.inService && (live.isPartial || (await this.detectRestore(live.name)));
    this.indexHealth.reportMatchesDatabase(serving === liveIndex || serving === nextIndex);

    if (!isRebuilding) {
      if (!live) await this.runner.enqueue('reindex', 'no-index');
      else if (isPartial) await this.runner.enqueue('reindex', 'changes-missed');
      else if (
        schemaVersionOf(live.name) < SCHEMA_VERSION ||
        (await this.store.predatesServerUpgrade(live.name))
      )
        await this.runner.enqueue('reindex', 'new-layout');
    }
    if (live?.inService && !isPartial) await this.checkpoints.saveIfWritten(live.name);
  }

  /** Returns true if the index or the database has been restored. The index is then partial until it is replaced. */
  private async detectRestore(index: string): Promise<boolean> {
    const { gap, isRestored } = await this.checkpoints.compare(index, !this.hasComparedCheckpoints);
    if (gap > 0) log.warn({ index, gap }, 'The index and the database are from different times');
    if (isRestored) {
      await this.refresher.switchTo(index, 'partial');
    } else if (gap > 0) {
      await this.runner.enqueue('audit', 'changes-missed', { repair: true });
      await this.checkpoints.closeGap(index);
    }
    this.hasComparedCheckpoints = true;
    return isRestored;
  }

  private async enqueueDueAudits(): Promise<void> {
    if (await this.store.mayHaveLostWrites())
      await this.runner.enqueue('audit', 'changes-missed', { repair: true });
    const minutes = this.settings.AUDIT_EVERY_MINUTES;
    if (minutes > 0 && (await this.jobs.isAuditDue(minutes)))
      await this.runner.enqueue('audit', 'schedule', { repair: true });
  }

  private async getRebuildProgress(): Promise<ReadinessProgress | undefined> {
    const job = await this.jobs.findCurrentRebuild();
    if (!job) return undefined;
    const { step, done, total, state, error } = job;
    return { step, done, total, hasFailed: state === 'failed', error };
  }
}
