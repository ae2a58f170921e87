import { Database } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';
import { SELECT_POSTS, type PostRow } from '../posts/post-pages';

/**
 * The newest posts of a reader's authors. They can only be by the authors whose latest are the newest, so the other
 * authors' histories are never read.
 */
function newestQuery(index: string, only: string): string {
  const posts = `post p FORCE INDEX (${index})`;
  return `
    SELECT STRAIGHT_JOIN p.id FROM (
      SELECT f.author_id,
        (SELECT p.id FROM ${posts} WHERE ${only} p.author_id = f.author_id AND p.id < ? ORDER BY p.id DESC LIMIT 1) AS latest
      FROM follow f WHERE f.follower_id = ?
        AND EXISTS (SELECT 1 FROM ${posts} WHERE ${only} p.author_id = f.author_id)
      ORDER BY latest DESC LIMIT ?
    ) leading_authors JOIN ${posts} ON ${only} p.author_id = leading_authors.author_id AND p.id < ?
    ORDER BY p.id DESC LIMIT ?`;
}

const NEWEST = { all: newestQuery('by_author', ''), unpushed: newestQuery('to_pull', 'p.is_pushed = 0 AND') };

@Injectable()
export class FeedRepository {
  constructor(private readonly database: Database) {}

  async newestIds(
    which: keyof typeof NEWEST,
    readerId: string,
    before: number,
    count: number,
  ): Promise<number[]> {
    const rows = await this.database.rows<{ id: number }>(NEWEST[which], [
      before,
      readerId,
      count,
      before,
      count,
    ]);
    return rows.map(({ id }) => id);
  }

  async followsVersion(readerId: string): Promise<number> {
    return (
      (
        await this.database.first<{ version: number }>(
          'SELECT follows_version AS version FROM author WHERE id = ?',
          [readerId],
        )
      )?.version ?? 0
    );
  }

  /** Without those that are deleted, or by an author whom the reader no longer follows. */
  async stillShown(readerId: string, ids: readonly number[]): Promise<PostRow[]> {
    if (ids.length === 0) return [];
    return this.database.rows(
      `${SELECT_POSTS} JOIN follow f ON f.follower_id = ? AND f.author_id = p.author_id WHERE p.id IN (?) ORDER BY p.id DESC`,
      [readerId, ids],
    );
  }
}
