import type { PostPage, Rejection, Scrolling } from '@huojia/contracts';
import { ignoreOutage, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { union } from 'es-toolkit';
import { PostPages, type PostRow } from '../posts/post-pages';
import type { Settings } from '../settings';
import { FeedRepository } from './feed.repository';
import { Inboxes } from './inboxes';

@Injectable()
export class FeedService {
  constructor(
    private readonly stored: FeedRepository,
    private readonly inboxes: Inboxes,
    private readonly pages: PostPages,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  page(readerId: string, scrolling: Scrolling): Promise<PostPage | Rejection> {
    return this.pages.scroll(`feed ${readerId}`, scrolling, (before, count) =>
      this.read(readerId, before, count),
    );
  }

  private async read(readerId: string, from: number, count: number): Promise<PostRow[]> {
    const rows: PostRow[] = [];
    // More each time, to get past a run of deleted posts in few rounds.
    for (let [before, wanted] = [from, count]; ; wanted *= 2) {
      const ids = await this.candidates(readerId, before, wanted);
      rows.push(...(await this.stored.stillShown(readerId, ids)));
      if (rows.length >= count || ids.length < wanted) return rows.slice(0, count);
      before = Math.min(...ids);
    }
  }

  private async candidates(readerId: string, before: number, count: number): Promise<number[]> {
    const fromMysql = (below: number, many: number): Promise<number[]> =>
      this.stored.newestIds('all', readerId, below, many);
    if (this.settings.FEED_PUSH_BELOW === 0) return fromMysql(before, count);

    // Before the inbox: a post whose fan-out ends in between is then in both, and never in neither.
    const [pulled, followsVersion] = await Promise.all([
      this.stored.newestIds('unpushed', readerId, before, count),
      this.stored.followsVersion(readerId),
    ]);
    const pushed = await this.inboxes
      .read({ id: readerId, followsVersion }, before, count, (many) =>
        fromMysql(Number.MAX_SAFE_INTEGER, many),
      )
      .catch(ignoreOutage);
    return pushed
      ? union(pulled, pushed)
          .sort((one, other) => other - one)
          .slice(0, count)
      : fromMysql(before, count);
  }
}
