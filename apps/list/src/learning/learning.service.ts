import {
  Code,
  Rejection,
  type LearningReset,
  type LearningSettingsInput,
  type LearningStatus,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Database, type Sql } from '@huojia/platform/mysql';
import { runInBackground } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { SearchLog } from '../analytics/search-log';
import { EventsWorker } from '../events/events.worker';
import { topicOf, type Topic } from '../events/identity/topic';
import type { LearningStateEntity } from '../events/storage/learning-state.entity';
import { LearningStateRepository } from '../events/storage/learning-state.repository';
import { TopicRepository } from '../events/storage/topic.repository';
import { LearningJob } from './learning-job';
import { compareGroups } from './model/compare-groups';
import { LearnedRankingRepository } from './rankings/learned-ranking.repository';
import { LearnedRankings } from './rankings/learned-rankings';

const WAIT_FOR_OTHER_RUN_MS = 120_000;

type StateChanges = Partial<LearningStateEntity>;

/** What staff can see and change of learning. */
@Injectable()
export class LearningService {
  constructor(
    private readonly database: Database,
    private readonly state: LearningStateRepository,
    private readonly topics: TopicRepository,
    private readonly repository: LearnedRankingRepository,
    private readonly rankings: LearnedRankings,
    private readonly events: EventsWorker,
    private readonly searchLog: SearchLog,
    private readonly job: LearningJob,
  ) {}

  async getStatus(): Promise<LearningStatus> {
    await this.rankings.reload();
    const { isEnabled, controlPercent, learnedAt, comparedSince, comparison } = await this.state.get();
    const { queries, categories } = this.rankings.count();
    return {
      enabled: isEnabled,
      controlPercent,
      learnedAt: learnedAt === null ? null : new Date(learnedAt).toISOString(),
      learnedQueries: queries,
      learnedCategories: categories,
      comparedSince: new Date(comparedSince).toISOString(),
      comparison: comparison ?? compareGroups(),
    };
  }

  learnNow(): Promise<LearningStatus | Rejection> {
    return runInBackground(async () => {
      await Promise.all([this.searchLog.flush(), this.events.flush()]);
      if (await this.job.run(WAIT_FOR_OTHER_RUN_MS)) return this.getStatus();
      return new Rejection(problem('searchLimit.learningBusy', {}), Code.rateLimited);
    });
  }

  updateSettings({ enabled, controlPercent }: LearningSettingsInput): Promise<LearningStatus> {
    return this.change((_sql, state) => {
      const settings = {
        isEnabled: enabled ?? state.isEnabled,
        controlPercent: controlPercent ?? state.controlPercent,
      };
      const isSame =
        settings.isEnabled === state.isEnabled && settings.controlPercent === state.controlPercent;
      return isSame ? {} : { ...settings, ...newComparison(state) };
    });
  }

  /** Learning starts again from the next click. The analytics are not touched. */
  reset({ query, ...category }: LearningReset): Promise<LearningStatus> {
    return this.change((sql, state) => this.forget(sql, state, topicOf({ keyword: query, ...category })));
  }

  private async forget(
    sql: Sql,
    state: LearningStateEntity,
    topic: Topic | undefined,
  ): Promise<StateChanges> {
    if (topic === undefined) {
      await this.repository.deleteAll(sql);
      return { resetAt: Date.now(), ...newComparison(state) };
    }
    await this.topics.reset(sql, topic, Date.now());
    await this.repository.replace(sql, [topic]);
    return {};
  }

  private async change(
    work: (sql: Sql, state: LearningStateEntity) => StateChanges | Promise<StateChanges>,
  ): Promise<LearningStatus> {
    await this.database.transaction(async (sql) => {
      const state = await this.state.lock(sql);
      await this.state.update(sql, { ...(await work(sql, state)), version: state.version + 1 });
    });
    return this.getStatus();
  }
}

function newComparison({ comparedSince }: LearningStateEntity): StateChanges {
  return { comparedSince: Math.max(Date.now(), comparedSince + 1), comparison: null };
}
