import { admin } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { spawnInstance } from '@huojia/testkit/extra-instance';
import { kill, restart, settings, whileFrozen, whileStopped } from '@huojia/testkit/home';
import { redis, sql } from '@huojia/testkit/servers';
import { newShopper, newShoppers } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';
import fc from 'fast-check';

const userSql = (statement, values?) => sql(statement, values, settings.USER_MYSQL_URL);
const follow = (shopper, authorId, method = 'PUT', url = '') =>
  shopper.ask(`${url}/api/user/auth/follows/${encodeURIComponent(authorId)}`, undefined, method);
const post = async (shopper, text, url = '') =>
  (await dataOf(shopper.ask(`${url}/api/user/auth/posts`, { text }))).id;
const page = (shopper, query = '', url = '') => dataOf(shopper.ask(`${url}/api/user/auth/feed?${query}`));
const idsIn = ({ posts }) => posts.map(({ id }) => id);
const untilPushed = (ids) =>
  eventually(async () =>
    expect(
      await userSql("SELECT id FROM post WHERE id IN (?) AND delivery LIKE '%push%' AND NOT is_pushed", [
        ids,
      ]),
    ).toEqual([]),
  );

async function scroll(shopper, size, url = '', afterFirstPage = async () => undefined) {
  const ids = [];
  for (let cursor = ''; cursor !== null;) {
    const next = await page(shopper, `size=${size}&cursor=${cursor}`, url);
    if (cursor === '') await afterFirstPage();
    ids.push(...idsIn(next));
    cursor = next.nextCursor;
  }
  return ids;
}

/** Copies with inboxes so small that scrolling soon passes them. In hybrid, two followers are many. */
const copies = {};
beforeAll(async () => {
  for (const [mode, FEED_PUSH_BELOW] of Object.entries({ pull: '0', push: 'infinity', hybrid: '2' }))
    copies[mode] = await spawnInstance('user', { FEED_PUSH_BELOW, FEED_INBOX_SIZE: '6' });
  for (const { url } of Object.values(copies))
    await eventually(async () =>
      expect(Object.values((await call(`${url}/health/ready`)).data.dependencies)).not.toContain('down'),
    );
});

describe('in each mode', () => {
  afterAll(() => Promise.all(Object.values(copies).map((copy) => copy.stop())));

  it.each(['pull', 'push', 'hybrid'])(
    '%s gives the feed of a plain query, whatever happens between pages',
    async (mode) => {
      const { url } = copies[mode];
      const person = fc.nat(3);
      const step = fc.oneof(
        { weight: 5, arbitrary: fc.tuple(fc.constant('post'), person) },
        { weight: 3, arbitrary: fc.tuple(fc.constant('PUT'), person, person) },
        { weight: 1, arbitrary: fc.tuple(fc.constant('DELETE'), person, person) },
        { weight: 1, arbitrary: fc.tuple(fc.constant('remove'), fc.nat()) },
        { weight: 5, arbitrary: fc.tuple(fc.constant('read'), fc.nat(1), fc.integer({ min: 1, max: 4 })) },
      );
      await fc.assert(
        fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 60 }), async (steps) => {
          const people = await newShoppers(4);
          const [posts, places] = [[], new Map()];
          for (const [action, who, other] of steps) {
            if (action === 'post') posts.push([people[who], await post(people[who], '早', url)]);
            else if (action === 'remove') {
              for (const [author, id] of posts.splice(who % posts.length, 1))
                await dataOf(author.ask(`${url}/api/user/auth/posts/${id}`, undefined, 'DELETE'));
            } else if (action !== 'read') await follow(people[who], people[other].id, action, url);
            else {
              const { cursor = '', before = 1e15 } = places.get(who) ?? {};
              const got = await page(people[who], `size=${other}&cursor=${cursor}`, url);
              const expected = await userSql(
                `SELECT CAST(id AS CHAR) AS text_id FROM post WHERE id < ?
                 AND (author_id = ? OR author_id IN (SELECT author_id FROM follow WHERE follower_id = ?)) ORDER BY id DESC`,
                [before, people[who].id, people[who].id],
              );
              expect([idsIn(got), got.nextCursor !== null]).toEqual([
                expected.slice(0, other).map(({ text_id }) => text_id),
                expected.length > other,
              ]);
              places.set(
                who,
                got.nextCursor ? { cursor: got.nextCursor, before: Number(idsIn(got).at(-1)) } : undefined,
              );
            }
          }
        }),
        { seed: 9, numRuns: 5, endOnFailure: true },
      );
    },
  );

  it('25 posts of one millisecond appear once each, though 3 more come after the first page (P1)', async () => {
    for (const { url } of Object.values(copies)) {
      const [reader, author] = await newShoppers(2);
      await follow(reader, author.id);
      await page(reader, '', url);
      const ids = await Promise.all(Array.from({ length: 25 }, () => post(author, '同时', url)));
      await userSql("UPDATE post SET create_time = '2026-01-01' WHERE id IN (?)", [ids]);
      await untilPushed(ids);

      const seen = await scroll(reader, 10, url, () =>
        Promise.all([1, 2, 3].map(() => post(author, '后来', url))),
      );

      expect(seen).toEqual(ids.toSorted((a, b) => b - a));
    }
  });

  it('following brings earlier posts in and unfollowing takes them out, across the threshold (P2)', async () => {
    const { url } = copies.hybrid;
    const [reader, author, second] = await newShoppers(3);
    const ids = [await post(author, '之前', url)];
    expect(await scroll(reader, 2, url)).toEqual([]);

    for (const follower of [reader, reader, second]) {
      await dataOf(follow(follower, author.id));
      expect(await scroll(reader, 2, url)).toEqual(ids);
      ids.unshift(await post(author, '之后', url));
    }
    await untilPushed(ids);

    expect(
      (await userSql('SELECT delivery FROM post WHERE id IN (?) ORDER BY id', [ids])).map(
        ({ delivery }) => delivery,
      ),
    ).toEqual(['pushed', 'pushed', 'pushed', 'pull']);
    expect(await scroll(reader, 2, url)).toEqual(ids);
    await dataOf(follow(reader, author.id, 'DELETE'));
    expect([await scroll(reader, 2, url), await scroll(second, 2, url)]).toEqual([[], ids]);
  });
});

it('follows an author whose id no path can carry', async () => {
  const [reader, author] = [await newShopper(), await newShopper(`${uniqueName()}/inner==`)];
  const posted = await post(author, '早');

  for (const [method, expected] of [
    ['PUT', [posted]],
    ['DELETE', []],
  ]) {
    await dataOf(
      reader.ask(`/api/user/auth/follows?authorId=${encodeURIComponent(author.id)}`, undefined, method),
    );
    expect(idsIn(await page(reader))).toEqual(expected);
  }
});

it('finishes a fan-out that a crash cut short, and loses nothing with Redis', async () => {
  const author = await newShopper();
  const fans = Array.from({ length: 2500 }, (_, n) => `${author.id}-${String(n).padStart(4, '0')}`);
  await userSql('INSERT INTO follow (follower_id, author_id) VALUES ?', [
    fans.map((fan) => [fan, author.id]),
  ]);
  const last = await newShopper(fans.at(-1));
  await page(last);

  const id = await whileFrozen('rabbitmq', async () => {
    const posted = await post(author, '到货');
    expect(idsIn(await page(last))).toEqual([posted]);
    await kill('user');
    return posted;
  });
  await restart('user');

  await untilPushed([id]);
  expect(await redis('ZSCORE', `inbox:${last.id}`, id)).toBe(id);
  await redis('FLUSHALL');
  expect(idsIn(await page(last))).toEqual([id]);
  const later = await whileStopped(['redis'], async () => {
    const posted = await post(author, '又到货');
    expect(idsIn(await page(last))).toEqual([posted, id]);
    return posted;
  });
  await untilPushed([later]);
  expect(idsIn(await page(last))).toEqual([later, id]);
});

it("shows a brand's post as text, with its goods as they are now, until staff remove it", async () => {
  const brand = uniqueName();
  const { ids } = await stock([
    { title: '茶壶', brand, price: 80 },
    { title: '茶杯', brand },
  ]);
  const [{ tmId }, reader] = [await admin(`getSkuById/${ids[0]}`), await newShopper()];
  const text = "<img src=x onerror=alert(1)> '; --\n第二行😀";
  await dataOf(follow(reader, `brand:${tmId}`));
  const { id } = await dataOf(asStaff('/admin/user/posts', { tmId, text, skuIds: ids }));

  await updateSku({ id: ids[0], price: 66.6 });
  await updateSku({ id: ids[1], isSale: 0 });

  expect((await page(reader)).posts).toMatchObject([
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
  expect(await page(reader)).toEqual({ posts: [], nextCursor: null });
});

it('refuses with its cause what cannot be followed, posted or scrolled', async () => {
  const [shopper, other] = [await newShopper('顾'.repeat(50) + uniqueName()), await newShopper()];
  await Promise.all([post(shopper, '一'), post(shopper, '二'), dataOf(follow(other, shopper.id))]);
  const { nextCursor } = await page(shopper, 'size=1');
  const posting = (body) => shopper.ask('/api/user/auth/posts', body);

  for (const [answer, cause] of [
    [follow(shopper, shopper.id), /^authorId: is your own/],
    [follow(shopper, 'brand:999999999'), /^authorId: there is no brand/],
    [follow(shopper, 'x'.repeat(65)), /^authorId: must be/],
    [posting({ text: '字'.repeat(1001) }), /^text: must have at most 1000/],
    [posting({ text: ' ' }), /^text: is required/],
    [posting({ text: '好', skuIds: Array(10).fill(1) }), /^skuIds: must have at most 9/],
    [posting({ text: '好', skuIds: [999_999_999] }), /^skuIds: there is no SKU/],
    [other.ask(`/api/user/auth/feed?cursor=${nextCursor}`), /^cursor/],
    [shopper.ask(`/api/user/auth/feed?cursor=z${nextCursor}`), /^cursor/],
    [shopper.ask('/api/user/auth/feed?cursor=%25'), /^cursor/],
  ]) {
    expect(await answer).toMatchObject({ code: 201, message: expect.stringMatching(cause) });
  }
  expect((await call('/api/user/auth/feed')).code).toBe(208);
});
