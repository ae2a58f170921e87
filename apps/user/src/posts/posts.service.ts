import {
  Code,
  Rejection,
  type NewBrandPost,
  type NewPost,
  type PostFilter,
  type PostPage,
} from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Database } from '@huojia/platform/mysql';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { toBrandAuthorId } from '../authors/author-id';
import { AuthorsRepository } from '../authors/authors.repository';
import { AuthorsService } from '../authors/authors.service';
import { FollowsRepository } from '../follows/follows.repository';
import { RateLimitsService } from '../rate-limits/rate-limits.service';
import type { Settings } from '../settings';
import { FanOutPublisher } from './fan-out-publisher';
import { PostPaginator } from './post-paginator';
import type { Delivery } from './post.entity';
import { PostsRepository } from './posts.repository';

@Injectable()
export class PostsService {
  constructor(
    private readonly database: Database,
    private readonly posts: PostsRepository,
    private readonly authors: AuthorsRepository,
    private readonly authorsService: AuthorsService,
    private readonly follows: FollowsRepository,
    private readonly paginator: PostPaginator,
    private readonly fanOut: FanOutPublisher,
    private readonly rateLimits: RateLimitsService,
    private readonly product: ProductClient,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  list({ authorId, ...pagination }: PostFilter): Promise<PostPage | Rejection> {
    return this.paginator.getPage(`posts ${authorId ?? ''}`, pagination, (beforeId, limit) =>
      this.posts.listNewest(authorId, beforeId, limit),
    );
  }

  /** The post is in every follower's feed from the commit on, because feeds pull it until it has been pushed. */
  async create(author: { id: string; name?: string }, post: NewPost): Promise<{ id: string } | Rejection> {
    const skuIds = uniq(post.skuIds ?? []);
    const rejection =
      (await this.validateGoods(skuIds)) ?? (await this.rateLimits.consume('posts', author.id));
    if (rejection) return rejection;

    const created = await this.database.transaction(async (sql) => {
      await this.authors.upsertAndLock(author.id, author.name, sql);
      // Following themselves puts an author's posts in their own feed.
      await this.follows.insertIfMissing(author.id, author.id, sql);
      const followerCount = (await this.authors.findById(author.id, sql))?.followerCount ?? 0;
      const delivery: Delivery = followerCount < this.settings.FEED_PUSH_BELOW ? 'to-push' : 'pull';
      const row = { authorId: author.id, text: post.text, skuIds: JSON.stringify(skuIds), delivery };
      return { id: await this.posts.insert(row, sql), delivery };
    });
    if (created.delivery === 'to-push') this.fanOut.wakeRelay();
    return { id: String(created.id) };
  }

  async createForBrand({ tmId, ...post }: NewBrandPost): Promise<{ id: string } | Rejection> {
    const id = toBrandAuthorId(tmId);
    return (await this.authorsService.validateId(id, 'tmId')) ?? this.create({ id }, post);
  }

  /**
   * Inboxes keep the id of a deleted post, and the feed skips it.
   * @param requiredAuthorId is omitted for staff, who may delete anyone's post
   */
  async delete(id: number, requiredAuthorId?: string): Promise<Rejection | null> {
    const post = await this.posts.findById(id);
    if (!post) return new Rejection(`id: there is no post ${id}`);
    if (requiredAuthorId !== undefined && post.authorId !== requiredAuthorId)
      return new Rejection("id: the post is another's", Code.notAllowed);
    await this.posts.delete(id);
    return null;
  }

  private async validateGoods(skuIds: readonly number[]): Promise<Rejection | undefined> {
    const snapshots = skuIds.length > 0 ? await this.product.snapshots(skuIds) : [];
    const missing = skuIds.find((skuId) => !snapshots.some(({ id, goods }) => id === skuId && goods));
    return missing === undefined ? undefined : new Rejection(`skuIds: there is no SKU ${missing} on sale`);
  }
}
