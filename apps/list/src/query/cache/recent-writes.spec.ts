import { RecentWrites } from './recent-writes';

const goods = (id, priceCents) => ({ id, title: '茶', priceCents });
const repricing = (version, readAfter, id) => ({
  version,
  previousVersion: version - 1,
  compared: { skuIds: [id], readAfter },
  changes: [{ before: goods(id, 1), after: goods(id, 2) }],
});

it.each([
  ['other goods were being written', repricing(5, 4, 8), 4, true],
  ['the same goods were written before its read', repricing(5, 4, 7), 5, true],
  ['the same goods were being written', repricing(5, 4, 7), 4, false],
  ['unknown goods were being written', { version: 5, previousVersion: 4 }, 4, false],
])('decides whether to trust the changes that a write reports when %s', (_, other, readAfter, isTrusted) => {
  const writes = new RecentWrites();
  writes.add(other);
  writes.add(repricing(6, readAfter, 7));

  expect(writes.since(1).map(({ changes }) => changes !== undefined)).toEqual([isTrusted]);
});

it('does not trust a report of no change from a write that may have undone another', () => {
  const writes = new RecentWrites();
  writes.add(repricing(5, 4, 7));
  writes.add({ ...repricing(6, 4, 7), changes: [] });

  expect(writes.since(1)).toEqual([{}]);
});

it('says that anything may have changed since a write that has been evicted', () => {
  const writes = new RecentWrites();
  for (let version = 1; version <= 2000; version++) writes.add(repricing(version, version - 1, version));
  writes.add(repricing(2001, 0, 1));

  expect(writes.since(0)).toEqual([{}]);
  expect(writes.since(1998).map(({ changes }) => changes?.[0].after.id)).toEqual([1999, 2000, undefined]);
});
