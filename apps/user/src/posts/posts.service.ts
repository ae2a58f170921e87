import { Code, Rejection, type NewPost } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Database } from '@huojia/platform/mysql';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { RateLimits } from '../access/rate-limits';
import { FanOutRelay } from '../feed/fan-out-relay';
import { lockAuthor } from '../follows/authors';
import type { Settings } from '../settings';

@Injectable()
export class PostsService {
  constructor(
    private readonly database: Database,
    private readonly product: ProductClient,
    private readonly limits: RateLimits,
    private readonly relay: FanOutRelay,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** It is in every follower's feed at commit, since a post is pulled until it has been pushed. */
  async create(author: { id: string; name?: string }, post: NewPost): Promise<{ id: string } | Rejection> {
    const skuIds = uniq(post.skuIds ?? []);
    const refusal = (await this.checkGoods(skuIds)) ?? (await this.limits.count('posts', author.id));
    if (refusal) return refusal;
    const { id, delivery } = await this.database.transaction(async (sql) => {
      await lockAuthor(sql, author.id, author.name);
      await sql.execute('INSERT IGNORE INTO follow (follower_id, author_id) VALUES (?, ?)', [
        author.id,
        author.id,
      ]);
      const counted = await sql.first<{ followers: number }>(
        'SELECT follower_count AS followers FROM author WHERE id = ?',
        [author.id],
      );
      const row = {
        author_id: author.id,
        text: post.text,
        sku_ids: JSON.stringify(skuIds),
        delivery: (counted?.followers ?? 0) < this.settings.FEED_PUSH_BELOW ? 'to-push' : 'pull',
      };
      return { id: (await sql.insertRows('post', [row]))?.insertId, delivery: row.delivery };
    });
    if (delivery === 'to-push') this.relay.wake();
    return { id: String(id) };
  }

  /** Inboxes keep its id, which reads leave out. Staff give no author. */
  async remove(id: number, authorId?: string): Promise<Rejection | null> {
    const post = await this.database.first<{ authorId: Buffer }>(
      'SELECT author_id AS authorId FROM post WHERE id = ?',
      [id],
    );
    if (!post) return new Rejection(`id: there is no post ${id}`);
    if (authorId !== undefined && post.authorId.toString() !== authorId)
      return new Rejection("id: the post is another's", Code.notAllowed);
    await this.database.execute('DELETE FROM post WHERE id = ?', [id]);
    return null;
  }

  private async checkGoods(skuIds: readonly number[]): Promise<Rejection | undefined> {
    const snapshots = skuIds.length > 0 ? await this.product.snapshots(skuIds) : [];
    const missing = skuIds.find((skuId) => !snapshots.some(({ id, goods }) => id === skuId && goods));
    return missing === undefined ? undefined : new Rejection(`skuIds: there is no SKU ${missing} on sale`);
  }
}
