import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { LearnedQueryEntity } from './learned-query.entity';

/** Of the queries that three addresses have searched for (`isShared`), this many of the most searched are suggested. */
export const MAX_SUGGESTED_QUERIES = 5000;
const MAX_STORED_QUERIES = 50_000;
const RETENTION_DAYS = 30;

interface Vote {
  digest: string;
  query: string;
  searcher: string;
}

@Injectable()
export class LearnedQueryRepository {
  constructor(private readonly database: Database) {}

  async addVotes(votes: readonly Vote[]): Promise<void> {
    // Rows are written in the order of their keys, so that two instances cannot deadlock.
    const rows = votes
      .toSorted((a, b) => a.digest.localeCompare(b.digest))
      .map(({ digest, query, searcher }) => [digest, query, 1, searcher]);
    // MySQL assigns from left to right, so is_shared sees the second searcher from before this vote.
    await this.database.execute(
      `INSERT INTO learned_query (folded, query, searches, first_searcher) VALUES ? ON DUPLICATE KEY UPDATE
         searches = searches + VALUES(searches),
         is_shared = is_shared
           OR (second_searcher IS NOT NULL AND VALUES(first_searcher) NOT IN (first_searcher, second_searcher)),
         second_searcher = COALESCE(second_searcher, NULLIF(VALUES(first_searcher), first_searcher))`,
      [rows],
    );
  }

  /**
   * Queries that are not being suggested are deleted first, so that a flood of new ones cannot push out the
   * suggestions.
   */
  async deleteExcess(): Promise<void> {
    const queries = this.database.repository(LearnedQueryEntity);
    const excess = (await queries.count()) - MAX_STORED_QUERIES;
    if (excess <= 0) return;
    const [firstUnsuggested] = await queries.find({
      where: { isShared: true },
      order: { searches: 'DESC' },
      skip: MAX_SUGGESTED_QUERIES,
      take: 1,
    });
    await this.database.execute(
      'DELETE FROM learned_query ORDER BY is_shared = 1 AND searches > ?, update_time LIMIT ?',
      [firstUnsuggested?.searches ?? 0, excess],
    );
  }

  async deleteExpired(): Promise<void> {
    await this.database.execute('DELETE FROM learned_query WHERE update_time < NOW() - INTERVAL ? DAY', [
      RETENTION_DAYS,
    ]);
  }
}
