/** Calls the feed's routes as a shopper from `newShopper`. */
import { dataOf } from './api';
import { eventually } from './eventually';
import { settings } from './home';
import { sql } from './servers';

const followUrl = (authorId) => `/api/user/auth/follows/${encodeURIComponent(authorId)}`;
export const follow = (shopper, authorId) => shopper.ask(followUrl(authorId), undefined, 'PUT');
export const unfollow = (shopper, authorId) => shopper.ask(followUrl(authorId), undefined, 'DELETE');

/** Returns the new post's id. */
export const createPost = async (shopper, text) =>
  (await dataOf(shopper.ask('/api/user/auth/posts', { text }))).id;

export const readFeed = (shopper, query = '') => dataOf(shopper.ask(`/api/user/auth/feed?${query}`));
export const postIdsOf = ({ posts }) => posts.map(({ id }) => id);

export function waitForFanOut(postIds) {
  const unfinished = "SELECT id FROM post WHERE id IN (?) AND delivery IN ('to-push', 'pushing')";
  return eventually(async () =>
    expect(await sql(unfinished, [postIds], settings.USER_MYSQL_URL)).toEqual([]),
  );
}
