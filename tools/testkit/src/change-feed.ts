import { admin } from './admin';
import { eventually } from './eventually';
import { sql } from './servers';

export const waitForFeed = () =>
  eventually(async () => expect(await sql('SELECT id FROM feed_outbox')).toEqual([]));

/** Starts following the change feed from now. Each call of the result pages to the end, and returns all changes so far. */
export async function followFeed(limit = 100) {
  await waitForFeed();
  let cursor = (await admin('changes?cursor=latest')).nextCursor;
  const changes = [];
  return async () => {
    for (let hasMore = true; hasMore;) {
      const page = await admin(`changes?cursor=${cursor}&limit=${limit}`);
      changes.push(...page.changes);
      ({ nextCursor: cursor, hasMore } = page);
    }
    return changes;
  };
}
