import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { SELECT_POSTS, type PostRow } from '../posts/post-pages';

const POSTS = {
  all: 'post p FORCE INDEX (by_author) WHERE',
  unpushed: 'post p FORCE INDEX (to_pull) WHERE p.is_pushed = 0 AND',
};

@Injectable()
export class FeedRepository {
  constructor(private readonly database: Database) {}

  /** They can only be by the authors whose latest are the newest, and no more of each author's are read than may be needed. */
  async newestIds(
    which: keyof typeof POSTS,
    readerId: string,
    before: number,
    count: number,
  ): Promise<number[]> {
    const posts = POSTS[which];
    const leading = await this.database.rows<{ authorId: string; latest: number | null }>(
      `SELECT f.author_id AS authorId,
        (SELECT p.id FROM ${posts} p.author_id = f.author_id AND p.id < ? ORDER BY p.id DESC LIMIT 1) AS latest
       FROM follow f WHERE f.follower_id = ? AND EXISTS (SELECT 1 FROM ${posts} p.author_id = f.author_id)
       ORDER BY latest DESC LIMIT ?`,
      [before, readerId, count],
    );
    const authors = leading.filter(({ latest }) => latest !== null);
    if (authors.length === 0) return [];
    const floor = authors[count - 1]?.latest ?? 0;
    const ofOne = `(SELECT p.id FROM ${posts} p.author_id = ? AND p.id BETWEEN ? AND ? ORDER BY p.id DESC LIMIT ?)`;
    const rows = await this.database.rows<{ id: number }>(
      `SELECT id FROM (${authors.map(() => ofOne).join(' UNION ALL ')}) newest ORDER BY id DESC LIMIT ?`,
      [...authors.flatMap(({ authorId, latest }, rank) => [authorId, floor, latest, count - rank]), count],
    );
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
