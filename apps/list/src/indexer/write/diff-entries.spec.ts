import { diffEntries } from './diff-entries';

const goods = (id, priceCents) => ({ id, title: '茶', priceCents });

it.each([
  ['a price', goods(1, 5), goods(1, 6), [{ before: goods(1, 5), after: goods(1, 6) }]],
  ['nothing that search has', goods(1, 5), goods(1, 5), []],
  ['goods that stay off sale', null, null, []],
  [
    'a title',
    goods(1, 5),
    { ...goods(1, 5), title: '酒' },
    [{ versions: [goods(1, 5), { ...goods(1, 5), title: '酒' }] }],
  ],
  ['goods that go on sale', null, goods(1, 5), [{ versions: [goods(1, 5)] }]],
  ['goods that go off sale', goods(1, 5), null, [{ versions: [goods(1, 5)] }]],
])('describes an edit of %s', (_, before, after, changes) => {
  expect(
    diffEntries([{ id: 1, revision: 1, goods: before }], [{ id: 1, revision: 2, goods: after }]),
  ).toEqual(changes);
});

it('does not report a retried write as no change, since the first attempt may never have been published', () => {
  const entries = [{ id: 1, revision: 1, goods: goods(1, 5) }];
  expect(diffEntries(entries, structuredClone(entries))).toBeUndefined();
});
