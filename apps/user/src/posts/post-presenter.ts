import { fromCents, type Post, type PostedGoods } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { AuthorsService } from '../authors/authors.service';
import type { PostRow } from './posts.repository';

/** Posts can be shown without their goods, so a slow product service gets only part of the request's deadline. */
const PRODUCT_TIMEOUT_MS = 700;

const parseSkuIds = (row: PostRow): number[] => JSON.parse(row.skuIds) as number[];

/** Turns stored posts into responses, by adding their authors' names and the current prices of their goods. */
@Injectable()
export class PostPresenter {
  constructor(
    private readonly product: ProductClient,
    private readonly authors: AuthorsService,
  ) {}

  async present(rows: readonly PostRow[]): Promise<Post[]> {
    const [posts, goodsById] = await withDeadline(PRODUCT_TIMEOUT_MS, () =>
      Promise.all([
        Promise.all(rows.map((row) => this.presentWithoutGoods(row))),
        this.findGoodsOnSale(uniq(rows.flatMap(parseSkuIds))).catch(ignoreOutage),
      ]),
    );
    return posts.map((post) => {
      // Null tells the client that the post has goods, but that product is down.
      if (!goodsById) return { ...post, goods: post.skuIds.length > 0 ? null : [] };
      return { ...post, goods: post.skuIds.flatMap((id) => goodsById.get(id) ?? []) };
    });
  }

  private async presentWithoutGoods(row: PostRow): Promise<Omit<Post, 'goods'>> {
    return {
      id: String(row.id),
      ...(await this.authors.resolveName(row)),
      text: row.text,
      skuIds: parseSkuIds(row),
      createTime: row.createTime.toISOString(),
    };
  }

  private async findGoodsOnSale(skuIds: readonly number[]): Promise<Map<number, PostedGoods>> {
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
