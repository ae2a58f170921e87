import type { SuggestedSynonym } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { RewordingEntity, TopicPair } from './rewording.entity';

@Injectable()
export class RewordingRepository {
  constructor(private readonly database: Database) {}

  async add(sql: Sql, rewordings: readonly RewordingEntity[]): Promise<void> {
    if (rewordings.length === 0) return;
    await sql.execute(
      `INSERT INTO rewording (from_topic, to_topic, source, visitor, day, query, reworded_as) VALUES ?
       ON DUPLICATE KEY UPDATE visitor = VALUES(visitor), day = VALUES(day)`,
      [
        rewordings.map((row) => [
          row.fromTopic,
          row.toTopic,
          row.source,
          row.visitor,
          row.day,
          row.query,
          row.rewordedAs,
        ]),
      ],
    );
  }

  /** Returns the commonest that staff have not reviewed. */
  listCommonest(minSources: number, limit: number): Promise<SuggestedSynonym[]> {
    return this.database.rows(
      `SELECT query, rewordedAs, visitors FROM (
         SELECT from_topic, to_topic, MIN(query) AS query, MIN(reworded_as) AS rewordedAs, COUNT(*) AS visitors
         FROM rewording GROUP BY from_topic, to_topic HAVING COUNT(*) >= ?
       ) common LEFT JOIN reviewed_rewording reviewed USING (from_topic, to_topic)
       WHERE reviewed.from_topic IS NULL ORDER BY visitors DESC, query, rewordedAs LIMIT ?`,
      [minSources, limit],
    );
  }

  async markReviewed({ fromTopic, toTopic }: TopicPair): Promise<void> {
    await this.database.execute(
      'INSERT IGNORE INTO reviewed_rewording (from_topic, to_topic) VALUES (?, ?)',
      [fromTopic, toTopic],
    );
  }
}
