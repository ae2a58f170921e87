import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { countBy } from 'es-toolkit';
import type { Topic } from '../identity/topic';
import type { TopicEntity } from './topic.entity';

export type TopicState = Pick<TopicEntity, 'topic' | 'changes' | 'resetAt'>;

const SELECT = 'SELECT topic, changes, reset_at AS resetAt FROM topic';

@Injectable()
export class TopicRepository {
  constructor(private readonly database: Database) {}

  /** @param topics has a topic once for each of its changes */
  async addChanges(sql: Sql, topics: readonly Topic[], day: string): Promise<void> {
    if (topics.length === 0) return;
    await sql.execute(
      `INSERT INTO topic (topic, changes, is_pending, day) VALUES ?
       ON DUPLICATE KEY UPDATE changes = changes + VALUES(changes), is_pending = 1, day = VALUES(day)`,
      [Object.entries(countBy(topics, (topic) => topic)).map(([topic, count]) => [topic, count, 1, day])],
    );
  }

  async markPending(topics: readonly Topic[]): Promise<void> {
    if (topics.length > 0)
      await this.database.execute('UPDATE topic SET is_pending = 1 WHERE topic IN (?)', [topics]);
  }

  listPending(after: Topic, limit: number): Promise<TopicState[]> {
    return this.database.rows(`${SELECT} WHERE is_pending = 1 AND topic > ? ORDER BY topic LIMIT ?`, [
      after,
      limit,
    ]);
  }

  /** Returns the busiest of the topics that changed last. */
  listBusiest(limit: number): Promise<TopicState[]> {
    return this.database.rows(
      `SELECT * FROM (${SELECT} ORDER BY day DESC, changes DESC LIMIT ?) latest ORDER BY changes DESC LIMIT ?`,
      [100 * limit, limit],
    );
  }

  findByTopics(sql: Sql, topics: readonly Topic[]): Promise<TopicState[]> {
    return sql.rowsIn(`${SELECT} WHERE topic IN (?)`, topics);
  }

  async markLearned(sql: Sql, topics: readonly Topic[]): Promise<void> {
    if (topics.length > 0) await sql.execute('UPDATE topic SET is_pending = 0 WHERE topic IN (?)', [topics]);
  }

  async reset(sql: Sql, topic: Topic, time: number): Promise<void> {
    await sql.execute('UPDATE topic SET reset_at = ? WHERE topic = ?', [time, topic]);
  }
}
