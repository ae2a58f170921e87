import { HeardWrites } from './heard-writes';
import { changesBetween } from './index-write';

const goods = (id, priceCents) => ({ id, title: '茶', priceCents });
const repricing = (ticket, readAfter, id) => ({
  ticket,
  previousTicket: ticket - 1,
  compared: { skuIds: [id], readAfter },
  changes: [{ before: goods(id, 1), after: goods(id, 2) }],
});

it.each([
  ['other goods were being written', repricing(5, 4, 8), 4, true],
  ['the same goods were written before its read', repricing(5, 4, 7), 5, true],
  ['the same goods were being written', repricing(5, 4, 7), 4, false],
  ['unknown goods were being written', { ticket: 5, previousTicket: 4 }, 4, false],
])('decides whether a write is as it says when %s', (_, other, readAfter, isBelieved) => {
  const heard = new HeardWrites();
  heard.add(other);
  heard.add(repricing(6, readAfter, 7));

  expect(heard.since(1).map(({ changes }) => changes !== undefined)).toEqual([isBelieved]);
});

it('does not believe that nothing changed, of a write that may have undone another', () => {
  const heard = new HeardWrites();
  heard.add(repricing(5, 4, 7));
  heard.add({ ...repricing(6, 4, 7), changes: [] });

  expect(heard.since(1)).toEqual([{}]);
});

it('says that anything may have changed since a write that it no longer keeps', () => {
  const heard = new HeardWrites();
  for (let ticket = 1; ticket <= 2000; ticket++) heard.add(repricing(ticket, ticket - 1, ticket));
  heard.add(repricing(2001, 0, 1));

  expect(heard.since(0)).toEqual([{}]);
  expect(heard.since(1998).map(({ changes }) => changes?.[0].after.id)).toEqual([1999, 2000, undefined]);
});

it.each([
  ['a price', goods(1, 5), goods(1, 6), [{ before: goods(1, 5), after: goods(1, 6) }]],
  ['nothing that search has', goods(1, 5), goods(1, 5), []],
  ['goods that stay off sale', null, null, []],
  ['a title', goods(1, 5), { ...goods(1, 5), title: '酒' }, undefined],
  ['goods that go on sale', null, goods(1, 5), undefined],
  ['goods that go off sale', goods(1, 5), null, undefined],
])('describes an edit of %s', (_, before, after, changes) => {
  expect(
    changesBetween([{ id: 1, revision: 1, goods: before }], [{ id: 1, revision: 2, goods: after }]),
  ).toEqual(changes);
});

it('does not take the repeat of a write for no change, since the first may never have been told', () => {
  const entries = [{ id: 1, revision: 1, goods: goods(1, 5) }];
  expect(changesBetween(entries, structuredClone(entries))).toBeUndefined();
});
