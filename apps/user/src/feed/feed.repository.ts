import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { SELECT_POST_ROWS, type PostRow } from '../posts/posts.repository';

/** SQL fragments that go between `FROM` and a query's own conditions. Each forces the index that suits it. */
const POST_SOURCES = {
  all: 'post p FORCE INDEX (by_author) WHERE',
  unpushed: 'post p FORCE INDEX (to_pull) WHERE p.is_pushed = 0 AND',
};

/** Reads a feed from MySQL (fan-out on read). */
@Injectable()
export class FeedRepository {
  constructor(private readonly database: Database) {}

  /**
   * Returns the ids of the newest posts by the authors that a reader follows. A plain join would sort all of their
   * posts. This first ranks the authors by their latest post, since only the top `limit` can contribute, and then reads
   * only as many posts of each as could be in the result.
   */
  async listNewestIds(
    source: keyof typeof POST_SOURCES,
    readerId: string,
    beforeId: number,
    limit: number,
  ): Promise<number[]> {
    const posts = POST_SOURCES[source];
    const ranked = await this.database.rows<{ authorId: Buffer; latestId: number | null }>(
      `SELECT f.author_id AS authorId,
        (SELECT p.id FROM ${posts} p.author_id = f.author_id AND p.id < ? ORDER BY p.id DESC LIMIT 1) AS latestId
       FROM follow f WHERE f.follower_id = ? AND EXISTS (SELECT 1 FROM ${posts} p.author_id = f.author_id)
       ORDER BY latestId DESC LIMIT ?`,
      [beforeId, readerId, limit],
    );
    const authors = ranked.filter(({ latestId }) => latestId !== null);
    if (authors.length === 0) return [];

    // With `limit` authors, their latest posts alone fill the result, so no older post can be in it.
    const minId = authors[limit - 1]?.latestId ?? 0;
    const perAuthor = `(SELECT p.id FROM ${posts} p.author_id = ? AND p.id BETWEEN ? AND ? ORDER BY p.id DESC LIMIT ?)`;
    const rows = await this.database.rows<{ id: number }>(
      `SELECT id FROM (${authors.map(() => perAuthor).join(' UNION ALL ')}) newest ORDER BY id DESC LIMIT ?`,
      [
        ...authors.flatMap(({ authorId, latestId }, rank) => [authorId, minId, latestId, limit - rank]),
        limit,
      ],
    );
    return rows.map(({ id }) => id);
  }

  /** Leaves out posts that have been deleted, or whose author the reader no longer follows. */
  async findVisiblePosts(readerId: string, postIds: readonly number[]): Promise<PostRow[]> {
    if (postIds.length === 0) return [];
    return this.database.rows(
      `${SELECT_POST_ROWS} JOIN follow f ON f.follower_id = ? AND f.author_id = p.author_id
       WHERE p.id IN (?) ORDER BY p.id DESC`,
      [readerId, postIds],
    );
  }
}
