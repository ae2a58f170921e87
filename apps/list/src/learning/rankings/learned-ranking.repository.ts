import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { Topic } from '../../events/identity/topic';
import { LearnedRankingEntity } from './learned-ranking.entity';

@Injectable()
export class LearnedRankingRepository {
  constructor(private readonly database: Database) {}

  listMostClicked(limit: number): Promise<Pick<LearnedRankingEntity, 'topic' | 'digest'>[]> {
    return this.database.rows(
      'SELECT topic, digest FROM learned_ranking ORDER BY clicks DESC, digest DESC LIMIT ?',
      [limit],
    );
  }

  async findByTopics(topics: readonly Topic[]): Promise<LearnedRankingEntity[]> {
    return this.database.repository(LearnedRankingEntity).findBy({ topic: In(topics) });
  }

  async listLearnedBefore(time: number): Promise<Topic[]> {
    const rows = await this.database.rows<{ topic: Topic }>(
      'SELECT topic FROM learned_ranking WHERE learned_at < ?',
      [time],
    );
    return rows.map(({ topic }) => topic);
  }

  /** Of these topics, only those that have a new ranking keep one. */
  async replace(
    sql: Sql,
    topics: readonly Topic[],
    rankings: readonly LearnedRankingEntity[] = [],
  ): Promise<void> {
    if (topics.length > 0) await sql.execute('DELETE FROM learned_ranking WHERE topic IN (?)', [topics]);
    await sql.insert(LearnedRankingEntity, rankings);
  }

  async deleteAll(sql: Sql): Promise<void> {
    await sql.execute('DELETE FROM learned_ranking');
  }
}
