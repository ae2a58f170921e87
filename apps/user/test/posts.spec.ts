import { call, dataOf, staffToken } from '@huojia/testkit/api';
import { createPost, follow, postIdsOf, readFeed } from '@huojia/testkit/feed';
import { newShopper, newShoppers } from '@huojia/testkit/shopper';
import { uniqueName } from '@huojia/testkit/stock';
import { randomInt } from 'node:crypto';
import { createShopper, useUserService } from './use-user-service';

const { product } = useUserService();

it('lets a shopper follow and unfollow an author whose id cannot be in a path', async () => {
  const reader = await newShopper();
  const author = await newShopper(`${uniqueName()}/inner==`);
  const postId = await createPost(author, '早');
  const url = `/api/user/auth/follows?authorId=${encodeURIComponent(author.id)}`;

  await dataOf(reader.ask(url, undefined, 'PUT'));
  expect(postIdsOf(await readFeed(reader))).toEqual([postId]);
  await dataOf(reader.ask(url, undefined, 'DELETE'));
  expect(postIdsOf(await readFeed(reader))).toEqual([]);
});

it("lists everyone's posts, or one author's, newest first", async () => {
  const [author, other] = await newShoppers(2);
  const older = await createPost(author, '一');
  const newer = await createPost(other, '二');

  expect(postIdsOf(await dataOf(call('/api/user/posts?size=2')))).toEqual([newer, older]);
  expect(postIdsOf(await dataOf(call(`/api/user/posts?authorId=${author.id}`)))).toEqual([older]);
});

it('shows posts without their goods while product is down', async () => {
  const author = await newShopper();
  product.goodsOnSale.set(7, { id: 7, title: '茶壶', priceCents: 8000, defaultImg: null, inStock: true });
  await createPost(author, '没有商品');
  await dataOf(author.ask('/api/user/auth/posts', { text: '有商品', skuIds: [7] }));
  const readGoods = async () => (await readFeed(author)).posts.map(({ goods }) => goods);

  expect(await readGoods()).toMatchObject([[{ id: 7, price: 80 }], []]);
  expect(await product.whileDown(readGoods)).toEqual([null, []]);
});

it('rejects an invalid follow, post or cursor, and names the cause', async () => {
  const shopper = await newShopper('顾'.repeat(50) + uniqueName());
  const other = await newShopper();
  await Promise.all([
    createPost(shopper, '一'),
    createPost(shopper, '二'),
    dataOf(follow(other, shopper.id)),
  ]);
  const { nextCursor } = await readFeed(shopper, 'size=1');
  const sendPost = (body) => shopper.ask('/api/user/auth/posts', body);

  for (const [response, cause] of [
    [follow(shopper, shopper.id), /^authorId: is your own/],
    [follow(shopper, 'brand:999999999'), /^authorId: there is no brand/],
    [follow(shopper, 'x'.repeat(65)), /^authorId: must be/],
    [sendPost({ text: '字'.repeat(1001) }), /^text: must have at most 1000/],
    [sendPost({ text: ' ' }), /^text: is required/],
    [sendPost({ text: '好', skuIds: Array(10).fill(1) }), /^skuIds: must have at most 9/],
    [sendPost({ text: '好', skuIds: [999_999_999] }), /^skuIds: there is no SKU/],
    [other.ask(`/api/user/auth/feed?cursor=${nextCursor}`), /^cursor/],
    [shopper.ask(`/api/user/auth/feed?cursor=z${nextCursor}`), /^cursor/],
    [shopper.ask('/api/user/auth/feed?cursor=%25'), /^cursor/],
  ]) {
    expect(await response).toMatchObject({ code: 201, message: expect.stringMatching(cause) });
  }
  expect((await call('/api/user/auth/feed')).code).toBe(208);
});

function newBrand(name) {
  const tmId = randomInt(1, 1e8);
  product.brandNames.set(tmId, name);
  return tmId;
}

describe('retries with one idempotency key', () => {
  const postIdsBy = async (authorId) => postIdsOf(await dataOf(call(`/api/user/posts?authorId=${authorId}`)));

  it('make one post for each shopper, even after its goods have been withdrawn', async () => {
    const [author, other] = await newShoppers(2);
    product.goodsOnSale.set(8, { id: 8, title: '茶杯', priceCents: 900, defaultImg: null, inStock: true });
    const send = async (shopper) =>
      (
        await dataOf(
          shopper.ask('/api/user/auth/posts', { text: '好杯', skuIds: [8] }, 'POST', {
            'idempotency-key': '1',
          }),
        )
      ).id;

    const [first, retry, others] = await Promise.all([send(author), send(author), send(other)]);
    product.goodsOnSale.delete(8);

    expect([retry, await send(author)]).toEqual([first, first]);
    expect([await postIdsBy(author.id), await postIdsBy(other.id)]).toEqual([[first], [others]]);
  });

  it('make one post for a brand', async () => {
    const tmId = newBrand('山野');
    const headers = { token: await staffToken(), 'idempotency-key': uniqueName() };
    const send = async () => (await dataOf(call('/admin/user/posts', { tmId, text: '上新' }, headers))).id;

    const [first, retry] = await Promise.all([send(), send()]);

    expect(retry).toBe(first);
    expect(await postIdsBy(`brand:${tmId}`)).toEqual([first]);
  });
});

it('names a brand or a shopper who has no posts, and knows no made-up author, even one who is followed', async () => {
  const find = (authorId) => call(`/api/user/author?authorId=${encodeURIComponent(authorId)}`);
  const [follower, poster] = await newShoppers(2);
  const madeUp = uniqueName();
  await dataOf(follow(follower, madeUp));
  await createPost(poster, '早');

  expect((await dataOf(find(`brand:${newBrand('山野')}`))).authorName).toBe('山野');
  expect((await dataOf(find((await createShopper('小林')).id))).authorName).toBe('小林');
  for (const { id } of [follower, poster]) expect((await dataOf(find(id))).authorName).toMatch(/^用户/);
  for (const id of [madeUp, 'brand:999999999', 'brand:x', '茶'.repeat(300)])
    expect((await find(id)).errors).toMatchObject([{ code: 'author.notFound' }]);
  expect((await product.whileDown(() => find(`brand:${newBrand('另一个')}`))).code).toBe(503);
});
