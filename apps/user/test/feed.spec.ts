import { dataOf } from '@huojia/testkit/api';
import { createPost, follow, postIdsOf, readFeed, unfollow, waitForFanOut } from '@huojia/testkit/feed';
import { newShoppers } from '@huojia/testkit/shopper';
import fc from 'fast-check';
import { userSql, useUserService } from './use-user-service';

/** Inboxes are so small that paging soon passes their end. In hybrid mode, an author with two followers is pulled. */
function useFeedMode(mode) {
  const FEED_PUSH_BELOW = { pull: '0', push: 'infinity', hybrid: '2' }[mode];
  useUserService({ FEED_PUSH_BELOW, FEED_INBOX_SIZE: '6' });
}

async function readAllPages(shopper, size, afterFirstPage = async () => undefined) {
  const ids = [];
  let cursor = '';
  while (cursor !== null) {
    const page = await readFeed(shopper, `size=${size}&cursor=${cursor}`);
    if (cursor === '') await afterFirstPage();
    ids.push(...postIdsOf(page));
    cursor = page.nextCursor;
  }
  return ids;
}

/** The oracle: the feed as one plain query defines it. */
async function expectedPostIds(readerId, beforeId) {
  const rows = await userSql(
    `SELECT id FROM post WHERE id < ?
     AND (author_id = ? OR author_id IN (SELECT author_id FROM follow WHERE follower_id = ?)) ORDER BY id DESC`,
    [beforeId, readerId, readerId],
  );
  return rows.map(({ id }) => String(id));
}

/** Four shoppers whose actions can be run in any order. Each read is compared with the oracle. */
async function createCommunity() {
  const shoppers = await newShoppers(4);
  const posts = [];
  const positions = new Map();
  return {
    post: async (who) => posts.push({ author: shoppers[who], id: await createPost(shoppers[who], '早') }),
    follow: (who, whom) => follow(shoppers[who], shoppers[whom].id),
    unfollow: (who, whom) => unfollow(shoppers[who], shoppers[whom].id),
    async deletePost(index) {
      for (const { author, id } of posts.splice(index % posts.length, 1))
        await dataOf(author.ask(`/api/user/auth/posts/${id}`, undefined, 'DELETE'));
    },
    async readNextPage(who, size) {
      const { cursor = '', beforeId = 1e15 } = positions.get(who) ?? {};
      const page = await readFeed(shoppers[who], `size=${size}&cursor=${cursor}`);
      const expected = await expectedPostIds(shoppers[who].id, beforeId);
      expect(postIdsOf(page)).toEqual(expected.slice(0, size));
      expect(page.nextCursor !== null).toBe(expected.length > size);
      if (page.nextCursor === null) positions.delete(who);
      else positions.set(who, { cursor: page.nextCursor, beforeId: Number(postIdsOf(page).at(-1)) });
    },
  };
}

describe.each(['pull', 'push', 'hybrid'])('the feed in %s mode', (mode) => {
  useFeedMode(mode);

  it('equals a plain query, whatever happens between pages', async () => {
    const shopper = fc.nat(3);
    const action = (weight, name, ...parameters) => ({
      weight,
      arbitrary: fc.tuple(fc.constant(name), ...parameters),
    });
    const step = fc.oneof(
      action(5, 'post', shopper),
      action(3, 'follow', shopper, shopper),
      action(1, 'unfollow', shopper, shopper),
      action(1, 'deletePost', fc.nat()),
      action(5, 'readNextPage', fc.nat(1), fc.integer({ min: 1, max: 4 })),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 60 }), async (steps) => {
        const community = await createCommunity();
        for (const [name, ...parameters] of steps) await community[name](...parameters);
      }),
      { seed: 9, numRuns: 5, endOnFailure: true },
    );
  });

  it('shows 25 posts of one millisecond once each, although 3 more arrive after the first page', async () => {
    const [reader, author] = await newShoppers(2);
    await follow(reader, author.id);
    await readFeed(reader);
    const ids = await Promise.all(Array.from({ length: 25 }, () => createPost(author, '同时')));
    await userSql("UPDATE post SET create_time = '2026-01-01' WHERE id IN (?)", [ids]);
    await waitForFanOut(ids);

    const shown = await readAllPages(reader, 10, () =>
      Promise.all([1, 2, 3].map(() => createPost(author, '后来'))),
    );

    expect(shown).toEqual(ids.toSorted((a, b) => b - a));
  });
});

describe('when an author crosses the push threshold', () => {
  useFeedMode('hybrid');

  it('following still adds their earlier posts, and unfollowing removes them', async () => {
    const [reader, author, secondReader] = await newShoppers(3);
    const ids = [await createPost(author, '之前')];
    expect(await readAllPages(reader, 2)).toEqual([]);

    for (const follower of [reader, reader, secondReader]) {
      await dataOf(follow(follower, author.id));
      expect(await readAllPages(reader, 2)).toEqual(ids);
      ids.unshift(await createPost(author, '之后'));
    }
    await waitForFanOut(ids);

    const rows = await userSql('SELECT delivery FROM post WHERE id IN (?) ORDER BY id', [ids]);
    expect(rows.map(({ delivery }) => delivery)).toEqual(['pushed', 'pushed', 'pushed', 'pull']);
    expect(await readAllPages(reader, 2)).toEqual(ids);
    await dataOf(unfollow(reader, author.id));
    expect(await readAllPages(reader, 2)).toEqual([]);
    expect(await readAllPages(secondReader, 2)).toEqual(ids);
  });
});
