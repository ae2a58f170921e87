import type { LearnedEvidence, SearchParam } from '@huojia/contracts';
import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { chunk, groupBy, limitAsync } from 'es-toolkit';
import type { LearnedBoost } from '../../engine/learned-boosts';
import { CATEGORY_TOPIC_PREFIX, topicOf, type Topic } from '../../events/identity/topic';
import { NO_VISITOR } from '../../events/identity/visitor-digests';
import type { LearningStateEntity } from '../../events/storage/learning-state.entity';
import { LearningStateRepository } from '../../events/storage/learning-state.repository';
import type { LearnedRankingEntity } from './learned-ranking.entity';
import { LearnedRankingRepository } from './learned-ranking.repository';

const POLL_MS = 1000;
/** Each takes about 2 kB of memory. */
const MAX_RANKINGS = 20_000;
const ROWS_PER_QUERY = 200;

export interface LearnedRanking {
  topic: Topic;
  digest: string;
  boosts: LearnedBoost[];
}

/** A visitor who sends no id cannot be followed, and so is in neither group. */
export const isInControlGroup = (visitor: number, controlPercent: number): boolean =>
  visitor !== NO_VISITOR && visitor % 100 < controlPercent;

/** Keeps the learned rankings in memory, and polls for changes. Searches go on with them whatever else is down. */
@Injectable()
export class LearnedRankings {
  private state?: Pick<LearningStateEntity, 'version' | 'isEnabled' | 'controlPercent'>;
  private byTopic = new Map<Topic, LearnedRanking>();

  constructor(
    private readonly states: LearningStateRepository,
    private readonly repository: LearnedRankingRepository,
    workers: WorkerRegistry,
  ) {
    workers.register('Loading learned rankings', POLL_MS, () => this.reload());
  }

  /** @param visitor the digest of the visitor's id */
  find(param: SearchParam, visitor = NO_VISITOR): LearnedRanking | undefined {
    if (!this.state?.isEnabled || this.byTopic.size === 0 || param.order.by !== 'relevance') return undefined;
    if (isInControlGroup(visitor, this.state.controlPercent)) return undefined;
    return this.byTopic.get(topicOf(param) ?? '');
  }

  count(): { queries: number; categories: number } {
    const categories = [...this.byTopic.keys()].filter((topic) =>
      topic.startsWith(CATEGORY_TOPIC_PREFIX),
    ).length;
    return { queries: this.byTopic.size - categories, categories };
  }

  /** Only explanations need the evidence, so it is not kept in memory. The keys are the products' ids. */
  async readEvidence({ topic }: LearnedRanking): Promise<Map<number, LearnedEvidence>> {
    const [stored] = await this.repository.findByTopics([topic]);
    return new Map(stored?.products.map(({ spuId, ...evidence }) => [spuId, evidence]));
  }

  readonly reload = limitAsync(async (): Promise<void> => {
    const state = await this.states.get();
    if (state.version === this.state?.version) return;
    const loaded = new Map<Topic, LearnedRanking>();
    const changed: Topic[] = [];
    for (const { topic, digest } of await this.repository.listMostClicked(MAX_RANKINGS)) {
      const known = this.byTopic.get(topic);
      if (known?.digest === digest) loaded.set(topic, known);
      else changed.push(topic);
    }
    for (const topics of chunk(changed, ROWS_PER_QUERY))
      for (const row of await this.repository.findByTopics(topics)) loaded.set(row.topic, toRanking(row));
    this.byTopic = loaded;
    this.state = state;
  }, 1);
}

function toRanking({ topic, digest, products }: LearnedRankingEntity): LearnedRanking {
  const boosts = Object.entries(groupBy(products, ({ factor }) => factor)).map(([factor, ofFactor]) => ({
    factor: Number(factor),
    spuIds: ofFactor.map(({ spuId }) => spuId),
  }));
  return { topic, digest, boosts };
}
