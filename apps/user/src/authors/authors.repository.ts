import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { AuthorEntity, MAX_NAME_LENGTH } from './author.entity';

@Injectable()
export class AuthorsRepository {
  constructor(private readonly database: Database) {}

  async findById(id: string, sql: Sql = this.database): Promise<AuthorEntity | null> {
    return sql.repository(AuthorEntity).findOneBy({ id });
  }

  /** Leaves out an author who has only been followed, because any made-up id can be. Posting adds a hidden follow. */
  findActive(id: string): Promise<Pick<AuthorEntity, 'name'> | undefined> {
    return this.database.first(
      `SELECT name FROM author a WHERE id = ? AND (follows_version > 0
         OR EXISTS (SELECT 1 FROM follow WHERE follower_id = a.id) OR EXISTS (SELECT 1 FROM shopper WHERE id = ?))`,
      [id, id],
    );
  }

  /** Handwritten, because it runs for every page of a feed. */
  async getFollowsVersion(id: string): Promise<number> {
    const row = await this.database.first<{ version: number }>(
      'SELECT follows_version AS version FROM author WHERE id = ?',
      [id],
    );
    return row?.version ?? 0;
  }

  async insert(id: string, name: string | null, sql: Sql): Promise<void> {
    await sql.insert(AuthorEntity, [{ id, name }]);
  }

  async rename(id: string, name: string): Promise<void> {
    await this.database.repository(AuthorEntity).update({ id }, { name });
  }

  /** Creates the row if it is missing, updates the name if one is given, and locks the row until the commit. */
  async upsertAndLock(id: string, name: string | undefined, sql: Sql): Promise<void> {
    // The name comes from a token that a shop's own login may have signed, so it can be any string.
    const storedName = name ? Array.from(name.toWellFormed()).slice(0, MAX_NAME_LENGTH).join('') : null;
    await sql.execute(
      'INSERT INTO author (id, name) VALUES (?, ?) ON DUPLICATE KEY UPDATE name = COALESCE(VALUES(name), name)',
      [id, storedName],
    );
  }

  async lock(ids: readonly string[], sql: Sql): Promise<void> {
    await sql.rowsIn('SELECT id FROM author WHERE id IN (?) FOR UPDATE', ids);
  }

  async incrementFollowsVersion(id: string, sql: Sql): Promise<void> {
    await sql.repository(AuthorEntity).increment({ id }, 'followsVersion', 1);
  }

  async addToFollowerCount(id: string, amount: number, sql: Sql): Promise<void> {
    await sql.repository(AuthorEntity).increment({ id }, 'followerCount', amount);
  }
}
