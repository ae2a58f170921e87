import type { CursorPagination, PostPage, Rejection } from '@huojia/contracts';
import { ignoreOutage, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { union } from 'es-toolkit';
import { AuthorsRepository } from '../authors/authors.repository';
import { PostPaginator } from '../posts/post-paginator';
import type { PostRow } from '../posts/posts.repository';
import type { Settings } from '../settings';
import { FeedRepository } from './feed.repository';
import { InboxesRepository } from './inboxes.repository';

/**
 * Builds a reader's feed from the posts that were pushed to their inbox in Redis, and the others, which it pulls from
 * MySQL. When the inbox cannot supply a page, the whole page comes from MySQL.
 */
@Injectable()
export class FeedService {
  constructor(
    private readonly feeds: FeedRepository,
    private readonly inboxes: InboxesRepository,
    private readonly authors: AuthorsRepository,
    private readonly paginator: PostPaginator,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  getPage(readerId: string, pagination: CursorPagination): Promise<PostPage | Rejection> {
    return this.paginator.getPage(`feed ${readerId}`, pagination, (beforeId, limit) =>
      this.listPosts(readerId, beforeId, limit),
    );
  }

  private async listPosts(readerId: string, firstBeforeId: number, limit: number): Promise<PostRow[]> {
    const rows: PostRow[] = [];
    let beforeId = firstBeforeId;
    // The batch size doubles, so that a long run of deleted posts takes few queries to skip.
    for (let batchSize = limit; ; batchSize *= 2) {
      const ids = await this.listCandidateIds(readerId, beforeId, batchSize);
      rows.push(...(await this.feeds.findVisiblePosts(readerId, ids)));
      if (rows.length >= limit || ids.length < batchSize) return rows.slice(0, limit);
      beforeId = Math.min(...ids);
    }
  }

  /** Ids from the inbox may belong to posts that have since been deleted. */
  private async listCandidateIds(readerId: string, beforeId: number, limit: number): Promise<number[]> {
    if (this.settings.FEED_PUSH_BELOW === 0)
      return this.feeds.listNewestIds('all', readerId, beforeId, limit);

    // MySQL is read before the inbox, so that a post whose fan-out finishes in between is in both and not in neither.
    const [pulled, followsVersion] = await Promise.all([
      this.feeds.listNewestIds('unpushed', readerId, beforeId, limit),
      this.authors.getFollowsVersion(readerId),
    ]);
    const loadInbox = (capacity: number): Promise<number[]> =>
      this.feeds.listNewestIds('all', readerId, Number.MAX_SAFE_INTEGER, capacity);
    const pushed = await this.inboxes
      .listNewestIds({ id: readerId, followsVersion }, beforeId, limit, loadInbox)
      .catch(ignoreOutage);
    if (!pushed) return this.feeds.listNewestIds('all', readerId, beforeId, limit);
    return union(pulled, pushed)
      .sort((a, b) => b - a)
      .slice(0, limit);
  }
}
