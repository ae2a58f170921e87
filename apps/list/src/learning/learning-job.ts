import { LockBusyError, Locks, type Lock } from '@huojia/platform/lock';
import { Database } from '@huojia/platform/mysql';
import { MetricsService, WorkerRegistry } from '@huojia/platform/nest';
import { runInBackground, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { BoughtTogetherLearner } from '../bought-together/bought-together-learner';
import { LearningStateRepository } from '../events/storage/learning-state.repository';
import { SearchVisitorRepository } from '../events/storage/search-visitor.repository';
import type { Settings } from '../settings';
import { compareGroups } from './model/compare-groups';
import { RankingLearner } from './ranking-learner';

const POLL_MS = 5000;
const INTERVAL_MS = 600_000;
/** After a failed run, an instance waits this long before it tries again. */
const RETRY_MS = 60_000;
const LEASE_MS = 10_000;

/** Runs all learning, on one instance at a time. Indexers start it every ten minutes. */
@Injectable()
export class LearningJob implements OnModuleDestroy {
  private readonly lock: Lock;
  private readonly stopping = new AbortController();
  private retryAt = 0;
  private learnedAt: number | null = null;

  constructor(
    private readonly database: Database,
    private readonly state: LearningStateRepository,
    private readonly visitors: SearchVisitorRepository,
    private readonly rankings: RankingLearner,
    private readonly boughtTogether: BoughtTogetherLearner,
    locks: Locks,
    workers: WorkerRegistry,
    metrics: MetricsService,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.lock = locks.reentrant('learning', LEASE_MS);
    if (settings.LIST_ROLE === 'query') return;
    workers.register('Learning from shoppers', POLL_MS, () => this.runIfDue());
    metrics.registerGauge({
      name: 'huojia_learning_age_seconds',
      help: 'Time since learning last ran to its end',
      collect: (gauge) => gauge.set(this.learnedAt === null ? 0 : (Date.now() - this.learnedAt) / 1000),
    });
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  /** Returns false if another run is still going after the wait. */
  async run(waitMs = 0): Promise<boolean> {
    try {
      await runInBackground(() =>
        this.lock.withLock((lost) => this.learn(AbortSignal.any([lost, this.stopping.signal])), { waitMs }),
      );
      return true;
    } catch (error) {
      if (error instanceof LockBusyError) return false;
      throw error;
    }
  }

  private async runIfDue(): Promise<void> {
    const { learnedAt, comparedSince } = await this.state.get();
    this.learnedAt = learnedAt ?? comparedSince;
    if (Date.now() < Math.max(this.learnedAt + INTERVAL_MS, this.retryAt)) return;
    this.retryAt = Date.now() + RETRY_MS;
    await this.run();
    this.retryAt = 0;
  }

  /** The new version has every instance load the rankings, even if a later step fails. */
  private async learn(signal: AbortSignal): Promise<void> {
    await this.rankings.learn(signal);
    await this.database.transaction(async (sql) =>
      this.state.update(sql, { version: (await this.state.lock(sql)).version + 1 }),
    );
    await this.boughtTogether.learn(signal);
    await this.finish();
  }

  /** Updates the comparison, and records that the run has ended. */
  private async finish(): Promise<void> {
    const { comparedSince, controlPercent, isEnabled } = await this.state.get();
    const groups = isEnabled ? await this.visitors.totalByGroup(comparedSince, controlPercent) : [];
    const comparison = compareGroups(
      groups.find(({ isControl }) => !isControl),
      groups.find(({ isControl }) => isControl),
    );
    await this.database.transaction(async (sql) => {
      const current = await this.state.lock(sql);
      await this.state.update(sql, {
        learnedAt: Date.now(),
        ...(current.comparedSince === comparedSince && { comparison }),
      });
    });
  }
}
