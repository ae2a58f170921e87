import {
  Code,
  Rejection,
  type NewBrandPost,
  type NewPost,
  type PostFilter,
  type PostPage,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ProductClient } from '@huojia/platform/clients';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import { Database, type Sql } from '@huojia/platform/mysql';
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

interface PostAuthor {
  id: string;
  name?: string;
}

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
    private readonly idempotentRequests: IdempotentRequests,
    private readonly product: ProductClient,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  list({ authorId, ...pagination }: PostFilter): Promise<PostPage | Rejection> {
    return this.paginator.getPage(`posts ${authorId ?? ''}`, pagination, (beforeId, limit) =>
      this.posts.listNewest(authorId, beforeId, limit),
    );
  }

  /** The post is in every follower's feed from the commit on, because feeds pull it until it has been pushed. */
  async create(author: PostAuthor, { text, skuIds: given }: NewPost): Promise<{ id: string } | Rejection> {
    const skuIds = uniq(given ?? []);
    // These checks call other servers, so they precede the transaction. They count only for a first attempt, because a
    // retry must get the first response even if the goods have been withdrawn since.
    const rejection =
      (await this.authorsService.validateId(author.id, 'tmId')) ??
      (await this.validateGoods(skuIds)) ??
      (await this.rateLimits.consume('posts', author.id));
    const created = await this.database.transaction((sql) =>
      this.idempotentRequests.once(sql, async () => rejection ?? this.insert(author, text, skuIds, sql)),
    );
    if (created instanceof Rejection) return created;
    if (created.delivery === 'to-push') this.fanOut.wakeRelay();
    return { id: String(created.id) };
  }

  createForBrand({ tmId, ...post }: NewBrandPost): Promise<{ id: string } | Rejection> {
    return this.create({ id: toBrandAuthorId(tmId) }, post);
  }

  /**
   * Inboxes keep the id of a deleted post, and the feed skips it.
   * @param requiredAuthorId is omitted for staff, who may delete anyone's post
   */
  async delete(id: number, requiredAuthorId?: string): Promise<Rejection | null> {
    const post = await this.posts.findById(id);
    if (!post) return new Rejection(problem('post.notFound', { id }, 'id'));
    if (requiredAuthorId !== undefined && post.authorId !== requiredAuthorId)
      return new Rejection(problem('post.notYours', {}, 'id'), Code.notAllowed);
    await this.posts.delete(id);
    return null;
  }

  private async insert(
    author: PostAuthor,
    text: string,
    skuIds: readonly number[],
    sql: Sql,
  ): Promise<{ id: number; delivery: Delivery }> {
    await this.authors.upsertAndLock(author.id, author.name, sql);
    // Following themselves puts an author's posts in their own feed.
    await this.follows.insertIfMissing(author.id, author.id, sql);
    const followerCount = (await this.authors.findById(author.id, sql))?.followerCount ?? 0;
    const delivery: Delivery = followerCount < this.settings.FEED_PUSH_BELOW ? 'to-push' : 'pull';
    const row = { authorId: author.id, text, skuIds: JSON.stringify(skuIds), delivery };
    return { id: await this.posts.insert(row, sql), delivery };
  }

  private async validateGoods(skuIds: readonly number[]): Promise<Rejection | undefined> {
    const snapshots = skuIds.length > 0 ? await this.product.snapshots(skuIds) : [];
    const missing = skuIds.find((skuId) => !snapshots.some(({ id, goods }) => id === skuId && goods));
    if (missing === undefined) return undefined;
    return new Rejection(problem('post.goodsNotOnSale', { skuId: missing }, 'skuIds'));
  }
}
