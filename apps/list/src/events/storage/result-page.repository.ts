import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk, sortBy, uniq } from 'es-toolkit';
import type { ResultPage } from '../identity/result-page';

const ROWS_PER_STATEMENT = 500;

@Injectable()
export class ResultPageRepository {
  constructor(private readonly database: Database) {}

  /** Idempotent. */
  async save(pages: readonly ResultPage[], keepUntil: string): Promise<void> {
    for (const batch of chunk(sortBy(pages, ['id']), ROWS_PER_STATEMENT)) {
      await this.database.execute(
        `INSERT INTO result_page (id, content, keep_until) VALUES ?
         ON DUPLICATE KEY UPDATE keep_until = GREATEST(keep_until, VALUES(keep_until))`,
        [batch.map((page) => [page.id, JSON.stringify(page), keepUntil])],
      );
    }
  }

  async findByIds(ids: readonly number[]): Promise<Map<number, ResultPage>> {
    const rows = await this.database.rowsIn<{ id: number; content: string }>(
      'SELECT id, content FROM result_page WHERE id IN (?)',
      uniq(ids),
    );
    return new Map(rows.map(({ id, content }) => [id, JSON.parse(content) as ResultPage]));
  }

  async keep(sql: Sql, ids: readonly number[], keepUntil: string): Promise<void> {
    await sql.execute('UPDATE result_page SET keep_until = GREATEST(keep_until, ?) WHERE id IN (?)', [
      keepUntil,
      uniq(ids),
    ]);
  }
}
