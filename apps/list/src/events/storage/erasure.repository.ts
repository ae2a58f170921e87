import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { Topic } from '../identity/topic';

const VISITOR_TABLES = ['interaction', 'rewording', 'search_visitor'];
const ROWS_PER_STATEMENT = 5000;

/** Deletes what is stored about visitors, by age or on request. */
@Injectable()
export class ErasureRepository {
  constructor(private readonly database: Database) {}

  /** Returns the topics that the visitor had interactions with. */
  async deleteVisitor(sql: Sql, visitor: number): Promise<Topic[]> {
    const rows = await sql.rows<{ topic: Topic }>(
      'SELECT DISTINCT topic FROM interaction WHERE visitor = ?',
      [visitor],
    );
    for (const table of VISITOR_TABLES)
      await sql.execute('DELETE FROM ?? WHERE visitor = ?', [table, visitor]);
    return rows.map(({ topic }) => topic);
  }

  /** Deletes one batch from each table, and returns whether more may be left. */
  async deleteExpired(today: string, lastExpiredDay: string): Promise<boolean> {
    const limits = [
      ...[...VISITOR_TABLES, 'topic'].map((table) => [table, 'day', lastExpiredDay]),
      ['result_page', 'keep_until', today],
    ];
    let hasMore = false;
    for (const limit of limits) {
      const { affectedRows } = await this.database.execute('DELETE FROM ?? WHERE ?? <= ? LIMIT ?', [
        ...limit,
        ROWS_PER_STATEMENT,
      ]);
      hasMore ||= affectedRows === ROWS_PER_STATEMENT;
    }
    return hasMore;
  }
}
