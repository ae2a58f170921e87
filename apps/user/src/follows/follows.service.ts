import { FEED_LIMITS, Rejection, type Author } from '@huojia/contracts';
import type { Shopper } from '@huojia/platform/auth';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { Authors, lockAuthor, type AuthorRow } from './authors';

@Injectable()
export class FollowsService {
  constructor(
    private readonly database: Database,
    private readonly authors: Authors,
  ) {}

  async follow(follower: Shopper, authorId: string): Promise<Rejection | null> {
    if (authorId === follower.id)
      return new Rejection('authorId: is your own, and your posts are in your feed already');
    const refusal = await this.authors.check(authorId, 'authorId');
    if (refusal) return refusal;
    return this.database.transaction(async (sql) => {
      // In one order, so that two who follow each other at once do not deadlock.
      for (const id of [follower.id, authorId].sort())
        await lockAuthor(sql, id, id === follower.id ? follower.name : undefined);
      const { affectedRows } = await sql.execute(
        'INSERT IGNORE INTO follow (follower_id, author_id) VALUES (?, ?)',
        [follower.id, authorId],
      );
      if (affectedRows === 0) return null;
      const tooMany = await sql.first(
        'SELECT 1 FROM follow WHERE follower_id = ? AND author_id <> follower_id LIMIT 1 OFFSET ?',
        [follower.id, FEED_LIMITS.follows],
      );
      if (tooMany)
        return new Rejection(`authorId: you follow ${FEED_LIMITS.follows} already, the most allowed`);
      return noteChange(sql, follower.id, authorId, 1);
    });
  }

  async unfollow(followerId: string, authorId: string): Promise<null> {
    if (authorId === followerId) return null;
    return this.database.transaction(async (sql) => {
      await sql.rowsIn('SELECT id FROM author WHERE id IN (?) FOR UPDATE', [followerId, authorId]);
      const { affectedRows } = await sql.execute(
        'DELETE FROM follow WHERE follower_id = ? AND author_id = ?',
        [followerId, authorId],
      );
      return affectedRows > 0 ? noteChange(sql, followerId, authorId, -1) : null;
    });
  }

  async followedBy(followerId: string): Promise<Author[]> {
    const rows = await this.database.rows<AuthorRow>(
      `SELECT f.author_id AS authorId, a.name AS authorName FROM follow f LEFT JOIN author a ON a.id = f.author_id
       WHERE f.follower_id = ? AND f.author_id <> f.follower_id ORDER BY f.create_time DESC`,
      [followerId],
    );
    return Promise.all(rows.map((row) => this.authors.named(row)));
  }
}

/** The version outdates the follower's inbox in this same commit, so following needs no Redis. */
async function noteChange(sql: Sql, followerId: string, authorId: string, followers: 1 | -1): Promise<null> {
  await sql.execute('UPDATE author SET follows_version = follows_version + 1 WHERE id = ?', [followerId]);
  await sql.execute('UPDATE author SET follower_count = follower_count + ? WHERE id = ?', [
    followers,
    authorId,
  ]);
  return null;
}
