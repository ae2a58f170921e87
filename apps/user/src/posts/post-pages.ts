import {
  fromCents,
  Rejection,
  type Post,
  type PostedGoods,
  type PostFilter,
  type PostPage,
  type Scrolling,
} from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Database } from '@huojia/platform/mysql';
import { ignoreOutage, SETTINGS, withDeadline } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { createHmac } from 'node:crypto';
import { Authors, type AuthorRow } from '../follows/authors';
import type { Settings } from '../settings';

const DEFAULT_SIZE = 20;
/** Posts can be shown without their goods. */
const PRODUCT_MS = 700;

export interface PostRow extends AuthorRow {
  id: number;
  text: string;
  skuIds: string;
  createTime: Date;
}

/** To be followed by conditions on `post p`. */
export const SELECT_POSTS = `
  SELECT STRAIGHT_JOIN p.id, p.author_id AS authorId, a.name AS authorName, p.text, p.sku_ids AS skuIds,
    p.create_time AS createTime
  FROM post p LEFT JOIN author a ON a.id = p.author_id`;

/** Scrolling by id, which no two posts share however close in time, and which new posts do not shift. */
@Injectable()
export class PostPages {
  constructor(
    private readonly database: Database,
    private readonly product: ProductClient,
    private readonly authors: Authors,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** One author's, or everyone's. */
  latest({ authorId, ...scrolling }: PostFilter): Promise<PostPage | Rejection> {
    const [whose, values] = authorId === undefined ? ['', []] : ['p.author_id = ? AND', [authorId]];
    return this.scroll(`posts ${authorId ?? ''}`, scrolling, (before, count) =>
      this.database.rows(`${SELECT_POSTS} WHERE ${whose} p.id < ? ORDER BY p.id DESC LIMIT ?`, [
        ...values,
        before,
        count,
      ]),
    );
  }

  /** @param list says which list this is. A cursor works only in its own */
  async scroll(
    list: string,
    { size = DEFAULT_SIZE, cursor }: Scrolling,
    read: (before: number, count: number) => Promise<PostRow[]>,
  ): Promise<PostPage | Rejection> {
    const before = cursor === undefined ? Number.MAX_SAFE_INTEGER : parseInt(cursor, 36);
    if (cursor !== undefined && cursor !== this.cursorAt(list, before)) {
      return new Rejection('cursor: is not a nextCursor of this list. Start again without one');
    }
    // One more than the page holds tells whether there is a next page.
    const rows = await read(before, size + 1);
    const last = rows.length > size ? rows[size - 1] : undefined;
    return {
      posts: await withDeadline(PRODUCT_MS, () => this.present(rows.slice(0, size))),
      nextCursor: last ? this.cursorAt(list, last.id) : null,
    };
  }

  private cursorAt(list: string, id: number): string {
    const signature = createHmac('sha256', this.settings.INNER_KEY)
      .update(`cursor ${id} ${list}`)
      .digest('base64url');
    return `${id.toString(36)}.${signature.slice(0, 16)}`;
  }

  private async present(rows: readonly PostRow[]): Promise<Post[]> {
    const [posts, goodsOf] = await Promise.all([
      Promise.all(
        rows.map(async (row) => ({
          id: String(row.id),
          ...(await this.authors.named(row)),
          text: row.text,
          skuIds: skuIdsOf(row),
          createTime: row.createTime.toISOString(),
        })),
      ),
      this.goodsNow(uniq(rows.flatMap(skuIdsOf))).catch(ignoreOutage),
    ]);
    return posts.map((post) => ({
      ...post,
      goods: goodsOf || post.skuIds.length === 0 ? post.skuIds.flatMap((id) => goodsOf?.get(id) ?? []) : null,
    }));
  }

  private async goodsNow(skuIds: readonly number[]): Promise<Map<number, PostedGoods>> {
    const snapshots = skuIds.length > 0 ? await this.product.snapshots(skuIds) : [];
    const onSale = snapshots.flatMap(({ goods }) => goods ?? []);
    return new Map(
      onSale.map(({ id, title, priceCents, defaultImg, inStock }) => [
        id,
        { id, title, price: fromCents(priceCents), defaultImg, inStock },
      ]),
    );
  }
}

const skuIdsOf = ({ skuIds }: PostRow): number[] => JSON.parse(skuIds) as number[];
