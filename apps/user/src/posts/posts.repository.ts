import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { AuthorRow } from '../authors/authors.service';
import { PostEntity } from './post.entity';

/** A post with its author's stored name. */
export interface PostRow extends AuthorRow, Pick<PostEntity, 'id' | 'text' | 'skuIds' | 'createTime'> {}

/** Selects `PostRow`s. Further joins and conditions refer to the post as `p`. */
export const SELECT_POST_ROWS = `
  SELECT STRAIGHT_JOIN p.id, p.author_id AS authorId, a.name AS authorName, p.text, p.sku_ids AS skuIds,
    p.create_time AS createTime
  FROM post p LEFT JOIN author a ON a.id = p.author_id`;

@Injectable()
export class PostsRepository {
  constructor(private readonly database: Database) {}

  /** Returns the new post's id. */
  insert(post: Pick<PostEntity, 'authorId' | 'text' | 'skuIds' | 'delivery'>, sql: Sql): Promise<number> {
    return sql.insert(PostEntity, [post]);
  }

  async findById(id: number): Promise<PostEntity | null> {
    return this.database.repository(PostEntity).findOneBy({ id });
  }

  async delete(id: number): Promise<void> {
    await this.database.repository(PostEntity).delete({ id });
  }

  /** Lists one author's posts, or everyone's, newest first. */
  listNewest(authorId: string | undefined, beforeId: number, limit: number): Promise<PostRow[]> {
    const byAuthor = authorId === undefined ? '' : 'AND p.author_id = ?';
    return this.database.rows(
      `${SELECT_POST_ROWS} WHERE p.id < ? ${byAuthor} ORDER BY p.id DESC LIMIT ?`,
      authorId === undefined ? [beforeId, limit] : [beforeId, authorId, limit],
    );
  }

  /** Returns null if the post has been deleted or its fan-out has finished. */
  async findAwaitingFanOut(id: number): Promise<PostEntity | null> {
    return this.database.repository(PostEntity).findOneBy({ id, delivery: In(['to-push', 'pushing']) });
  }

  /** Changes nothing, and returns false, if the fan-out has advanced since `post` was read. */
  async advanceFanOut(post: PostEntity, next: Pick<PostEntity, 'delivery' | 'pushedUpTo'>): Promise<boolean> {
    const { affected } = await this.database
      .repository(PostEntity)
      .update({ id: post.id, pushedUpTo: post.pushedUpTo, isPushed: 0 }, next);
    return affected === 1;
  }
}
