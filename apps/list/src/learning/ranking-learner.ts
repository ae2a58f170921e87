import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { isEqual, sortBy, sum, sumBy } from 'es-toolkit';
import { CATEGORY_TOPIC_PREFIX } from '../events/identity/topic';
import { InteractionRepository } from '../events/storage/interaction.repository';
import { LearningStateRepository } from '../events/storage/learning-state.repository';
import { ResultPageRepository } from '../events/storage/result-page.repository';
import { TopicRepository, type TopicState } from '../events/storage/topic.repository';
import { digest } from '../merchandising/normalised-digest';
import type { ClickedPage, PositionBias } from './model/click-model';
import { learnFactors } from './model/learn-factors';
import { estimatePositionBias } from './model/position-bias';
import { MIN_SOURCES, toClickedPages } from './model/to-clicked-pages';
import type { LearnedRankingEntity } from './rankings/learned-ranking.entity';
import { LearnedRankingRepository } from './rankings/learned-ranking.repository';

const TOPICS_PER_TRANSACTION = 200;
/** A topic is learned from its latest interactions, which bounds the time for which it holds the event loop. */
const MAX_INTERACTIONS = 5000;
const BIAS_SAMPLE = { topics: 300, interactions: 1000 };
/** A ranking with no new clicks is learned again after this long, so that its evidence fades. */
const MAX_AGE_MS = 86_400_000;

/** Learns the rankings of the topics that have changed. Each is replaced whole, so a run that dies harms none. */
@Injectable()
export class RankingLearner {
  constructor(
    private readonly database: Database,
    private readonly state: LearningStateRepository,
    private readonly topics: TopicRepository,
    private readonly interactions: InteractionRepository,
    private readonly pages: ResultPageRepository,
    private readonly rankings: LearnedRankingRepository,
  ) {}

  async learn(signal: AbortSignal): Promise<void> {
    const { resetAt } = await this.state.get();
    await this.topics.markPending(await this.rankings.listLearnedBefore(Date.now() - MAX_AGE_MS));
    let bias: PositionBias | undefined;
    let topics = await this.topics.listPending('', TOPICS_PER_TRANSACTION);
    while (topics.length > 0) {
      const learned: LearnedRankingEntity[] = [];
      for (const topic of topics) {
        signal.throwIfAborted();
        const pages = await this.readPages(topic, resetAt, MAX_INTERACTIONS);
        if (pages.length === 0) continue;
        bias ??= await this.estimateBias(resetAt);
        learned.push(toRanking(topic, pages, bias));
      }
      await this.save(topics, learned, resetAt);
      topics = await this.topics.listPending(topics.at(-1)?.topic ?? '', TOPICS_PER_TRANSACTION);
    }
  }

  private async estimateBias(resetAt: number): Promise<PositionBias> {
    const sample: ClickedPage[][] = [];
    for (const topic of await this.topics.listBusiest(BIAS_SAMPLE.topics))
      sample.push(await this.readPages(topic, resetAt, BIAS_SAMPLE.interactions));
    return estimatePositionBias(sample);
  }

  private async readPages(topic: TopicState, resetAt: number, limit: number): Promise<ClickedPage[]> {
    if (topic.changes < MIN_SOURCES) return [];
    const interactions = await this.interactions.listOfTopic(
      topic.topic,
      Math.max(resetAt, topic.resetAt),
      limit,
    );
    const pages = await this.pages.findByIds(interactions.map(({ pageId }) => pageId));
    return toClickedPages(interactions, pages, Date.now());
  }

  /** A topic that was reset since it was read is left alone, and one that has changed stays pending. */
  private save(
    read: readonly TopicState[],
    learned: readonly LearnedRankingEntity[],
    resetAt: number,
  ): Promise<void> {
    return this.database.transaction(async (sql) => {
      if ((await this.state.lock(sql)).resetAt !== resetAt) return;
      const stored = await this.topics.findByTopics(
        sql,
        read.map(({ topic }) => topic),
      );
      const current = new Map(stored.map((each) => [each.topic, each]));
      const valid = read
        .filter((each) => current.get(each.topic)?.resetAt === each.resetAt)
        .map(({ topic }) => topic);
      const moving = learned.filter(({ topic, products }) => products.length > 0 && valid.includes(topic));
      await this.rankings.replace(sql, valid, moving);
      const unchanged = read.filter((each) => isEqual(current.get(each.topic), each));
      await this.topics.markLearned(
        sql,
        unchanged.map(({ topic }) => topic),
      );
    });
  }
}

function toRanking(
  { topic }: TopicState,
  pages: readonly ClickedPage[],
  bias: PositionBias,
): LearnedRankingEntity {
  // A category page has no text score to weigh a demotion against, so demoted goods would fall behind all the others.
  const products = learnFactors(pages, bias).filter(
    ({ factor }) => factor > 1 || !topic.startsWith(CATEGORY_TOPIC_PREFIX),
  );
  return {
    topic,
    digest: digest(JSON.stringify(sortBy(products, ['spuId']).map(({ spuId, factor }) => [spuId, factor]))),
    clicks: Math.round(sumBy(pages, ({ clicks }) => sum(clicks))),
    learnedAt: Date.now(),
    products,
  };
}
