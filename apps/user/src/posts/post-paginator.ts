import { Rejection, type CursorPagination, type PostPage } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { createHmac } from 'node:crypto';
import type { Settings } from '../settings';
import { PostPresenter } from './post-presenter';
import type { PostRow } from './posts.repository';

const DEFAULT_PAGE_SIZE = 20;

/**
 * Pages through a list of posts with a cursor, which is a signed post id. Unlike an offset, an id is not shifted by new
 * posts, and unlike a timestamp it is unique.
 */
@Injectable()
export class PostPaginator {
  constructor(
    private readonly presenter: PostPresenter,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** @param listKey identifies the list. It is part of the signature, so a cursor is valid only for its own list */
  async getPage(
    listKey: string,
    { size = DEFAULT_PAGE_SIZE, cursor }: CursorPagination,
    listNewest: (beforeId: number, limit: number) => Promise<PostRow[]>,
  ): Promise<PostPage | Rejection> {
    const beforeId = cursor === undefined ? Number.MAX_SAFE_INTEGER : parseInt(cursor, 36);
    if (cursor !== undefined && cursor !== this.encodeCursor(listKey, beforeId))
      return new Rejection(problem('post.badCursor', {}, 'cursor'));

    // The extra row shows whether there is a next page.
    const rows = await listNewest(beforeId, size + 1);
    const last = rows.length > size ? rows[size - 1] : undefined;
    return {
      posts: await this.presenter.present(rows.slice(0, size)),
      nextCursor: last ? this.encodeCursor(listKey, last.id) : null,
    };
  }

  private encodeCursor(listKey: string, postId: number): string {
    const signature = createHmac('sha256', this.settings.INNER_KEY)
      .update(`cursor ${postId} ${listKey}`)
      .digest('base64url');
    return `${postId.toString(36)}.${signature.slice(0, 16)}`;
  }
}
