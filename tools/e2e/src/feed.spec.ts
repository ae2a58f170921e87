import { admin } from '@huojia/testkit/admin';
import { asStaff, dataOf, updateSku } from '@huojia/testkit/api';
import { createPost, follow, postIdsOf, readFeed, waitForFanOut } from '@huojia/testkit/feed';
import { kill, restart, settings, whileFrozen, whileStopped } from '@huojia/testkit/home';
import { redis, sql } from '@huojia/testkit/servers';
import { newShopper } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';

it('finishes a fan-out that a crash interrupted, and loses no post when Redis is emptied or stopped', async () => {
  const author = await newShopper();
  const followerIds = Array.from({ length: 2500 }, (_, n) => `${author.id}-${String(n).padStart(4, '0')}`);
  const follows = followerIds.map((id) => [id, author.id]);
  await sql('INSERT INTO follow (follower_id, author_id) VALUES ?', [follows], settings.USER_MYSQL_URL);
  const lastFollower = await newShopper(followerIds.at(-1));
  const readPostIds = async () => postIdsOf(await readFeed(lastFollower));
  await readPostIds();

  const first = await whileFrozen('rabbitmq', async () => {
    const id = await createPost(author, '到货');
    expect(await readPostIds()).toEqual([id]);
    await kill('user');
    return id;
  });
  await restart('user');

  await waitForFanOut([first]);
  expect(await redis('ZSCORE', `inbox:${lastFollower.id}`, first)).toBe(first);
  await redis('FLUSHALL');
  expect(await readPostIds()).toEqual([first]);
  const second = await whileStopped(['redis'], async () => {
    const id = await createPost(author, '又到货');
    expect(await readPostIds()).toEqual([id, first]);
    return id;
  });
  await waitForFanOut([second]);
  expect(await readPostIds()).toEqual([second, first]);
});

it("shows a brand's post as plain text, with its goods at their current prices, until staff delete it", async () => {
  const brand = uniqueName();
  const { ids } = await stock([
    { title: '茶壶', brand, price: 80 },
    { title: '茶杯', brand },
  ]);
  const { tmId } = await admin(`getSkuById/${ids[0]}`);
  const reader = await newShopper();
  const text = "<img src=x onerror=alert(1)> '; --\n第二行😀";
  await dataOf(follow(reader, `brand:${tmId}`));
  const { id } = await dataOf(asStaff('/admin/user/posts', { tmId, text, skuIds: ids }));

  await updateSku({ id: ids[0], price: 66.6 });
  await updateSku({ id: ids[1], isSale: 0 });

  expect((await readFeed(reader)).posts).toMatchObject([
    {
      id,
      authorId: `brand:${tmId}`,
      authorName: brand,
      text,
      skuIds: ids,
      goods: [{ id: ids[0], title: '茶壶', price: 66.6 }],
    },
  ]);
  expect(await dataOf(reader.ask('/api/user/auth/follows'))).toEqual([
    { authorId: `brand:${tmId}`, authorName: brand },
  ]);
  expect((await reader.ask(`/api/user/auth/posts/${id}`, undefined, 'DELETE')).code).toBe(209);
  await dataOf(asStaff(`/admin/user/posts/${id}`, undefined, 'DELETE'));
  expect(await readFeed(reader)).toEqual({ posts: [], nextCursor: null });
});
