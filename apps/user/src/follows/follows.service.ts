import { FEED_LIMITS, Rejection, type Author } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Shopper } from '@huojia/platform/auth';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { AuthorsRepository } from '../authors/authors.repository';
import { AuthorsService } from '../authors/authors.service';
import { FollowsRepository } from './follows.repository';

@Injectable()
export class FollowsService {
  constructor(
    private readonly database: Database,
    private readonly follows: FollowsRepository,
    private readonly authors: AuthorsRepository,
    private readonly authorsService: AuthorsService,
  ) {}

  async follow(follower: Shopper, authorId: string): Promise<Rejection | null> {
    if (authorId === follower.id) return new Rejection(problem('follow.self', {}, 'authorId'));
    const rejection = await this.authorsService.validateId(authorId, 'authorId');
    if (rejection) return rejection;

    return this.database.transaction(async (sql) => {
      // The rows are locked in sorted order, so that two shoppers who follow each other at once do not deadlock.
      for (const id of [follower.id, authorId].sort())
        await this.authors.upsertAndLock(id, id === follower.id ? follower.name : undefined, sql);
      if (!(await this.follows.insertIfMissing(follower.id, authorId, sql))) return null;
      // Returning a rejection rolls the insert back.
      if (await this.follows.followsMoreThan(follower.id, FEED_LIMITS.follows, sql))
        return new Rejection(problem('follow.tooMany', { max: FEED_LIMITS.follows }, 'authorId'));
      await this.updateAuthors(follower.id, authorId, 1, sql);
      return null;
    });
  }

  async unfollow(followerId: string, authorId: string): Promise<void> {
    if (authorId === followerId) return;
    await this.database.transaction(async (sql) => {
      await this.authors.lock([followerId, authorId], sql);
      if (await this.follows.delete(followerId, authorId, sql))
        await this.updateAuthors(followerId, authorId, -1, sql);
    });
  }

  async listFollowed(followerId: string): Promise<Author[]> {
    const rows = await this.follows.listFollowedAuthors(followerId);
    return Promise.all(rows.map((row) => this.authorsService.resolveName(row)));
  }

  private async updateAuthors(followerId: string, authorId: string, change: 1 | -1, sql: Sql): Promise<void> {
    // The new version invalidates the follower's inbox in the same commit, so following needs no Redis.
    await this.authors.incrementFollowsVersion(followerId, sql);
    await this.authors.addToFollowerCount(authorId, change, sql);
  }
}
