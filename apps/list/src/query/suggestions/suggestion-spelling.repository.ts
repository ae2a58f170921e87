import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { MAX_SUGGESTED_QUERIES } from '../../analytics/learned-query.repository';

const SPELLING_TTL_MINUTES = 24 * 60;
/** A query may have found no goods only because the index was being filled, so it is retried sooner. */
const NO_SPELLING_TTL_MINUTES = 10;

@Injectable()
export class SuggestionSpellingRepository {
  constructor(private readonly database: Database) {}

  /** Returns the most searched queries that have no spelling, or an expired one. */
  findDueQueries(limit: number): Promise<{ digest: string; query: string }[]> {
    return this.database.rows(
      `SELECT q.folded AS digest, q.query
       FROM (SELECT folded, query, searches FROM learned_query WHERE is_shared = 1 ORDER BY searches DESC LIMIT ?) q
       LEFT JOIN suggestion_spelling s USING (folded)
       WHERE s.folded IS NULL OR s.spelled_at < NOW() - INTERVAL IF(s.text IS NULL, ?, ?) MINUTE
       ORDER BY q.searches DESC LIMIT ?`,
      [MAX_SUGGESTED_QUERIES, NO_SPELLING_TTL_MINUTES, SPELLING_TTL_MINUTES, limit],
    );
  }

  async save(digest: string, text: string | null): Promise<void> {
    await this.database.execute(
      `INSERT INTO suggestion_spelling (folded, text, spelled_at) VALUES (?, ?, NOW())
       ON DUPLICATE KEY UPDATE text = VALUES(text), spelled_at = VALUES(spelled_at)`,
      [digest, text],
    );
  }

  async deleteOrphans(): Promise<void> {
    await this.database.execute(
      'DELETE FROM suggestion_spelling WHERE folded NOT IN (SELECT folded FROM learned_query)',
    );
  }

  /** Returns the texts that may be suggested, with the most searched first. */
  async listSuggestions(): Promise<string[]> {
    const rows = await this.database.rows<{ text: string }>(
      `SELECT s.text FROM learned_query q JOIN suggestion_spelling s USING (folded)
       WHERE q.is_shared = 1 AND s.text IS NOT NULL ORDER BY q.searches DESC LIMIT ?`,
      [MAX_SUGGESTED_QUERIES],
    );
    return rows.map(({ text }) => text);
  }
}
