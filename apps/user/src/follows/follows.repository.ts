import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { AuthorRow } from '../authors/authors.service';
import { FollowEntity } from './follow.entity';

@Injectable()
export class FollowsRepository {
  constructor(private readonly database: Database) {}

  /** Returns false if the follow existed already. */
  async insertIfMissing(followerId: string, authorId: string, sql: Sql): Promise<boolean> {
    const { affectedRows } = await sql.execute(
      'INSERT IGNORE INTO follow (follower_id, author_id) VALUES (?, ?)',
      [followerId, authorId],
    );
    return affectedRows > 0;
  }

  /** Returns false if there was no such follow. */
  async delete(followerId: string, authorId: string, sql: Sql): Promise<boolean> {
    const { affected } = await sql.repository(FollowEntity).delete({ followerId, authorId });
    return affected === 1;
  }

  async followsMoreThan(followerId: string, count: number, sql: Sql): Promise<boolean> {
    const row = await sql.first(
      'SELECT 1 FROM follow WHERE follower_id = ? AND author_id <> follower_id LIMIT 1 OFFSET ?',
      [followerId, count],
    );
    return row !== undefined;
  }

  /** The most recently followed come first. The follower's hidden follow of themselves is left out. */
  listFollowedAuthors(followerId: string): Promise<AuthorRow[]> {
    return this.database.rows(
      `SELECT f.author_id AS authorId, a.name AS authorName FROM follow f LEFT JOIN author a ON a.id = f.author_id
       WHERE f.follower_id = ? AND f.author_id <> f.follower_id ORDER BY f.create_time DESC`,
      [followerId],
    );
  }

  /** Returns the next batch of an author's followers, in the order of their ids. */
  async listFollowerIds(authorId: string, afterId: string, limit: number): Promise<string[]> {
    const rows = await this.database.rows<{ id: Buffer }>(
      'SELECT follower_id AS id FROM follow WHERE author_id = ? AND follower_id > ? ORDER BY follower_id LIMIT ?',
      [authorId, afterId, limit],
    );
    return rows.map(({ id }) => id.toString());
  }
}
