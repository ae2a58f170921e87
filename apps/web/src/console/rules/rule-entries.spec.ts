import { movePin, placeAt, setAction, toActions, toEntries } from './rule-entries';

const pinned = (spuId, position?) => ({ action: 'pin' as const, target: { spuId }, position });
const places = (entries) =>
  Object.fromEntries(entries.map(({ target, position }) => [target.spuId, position]));

it('keeps the order of pins when it spells out the short forms of a rule', () => {
  const rule = { pinSpus: [7], pin: [3, { tmId: 2 }], hideSpus: [8], hide: [4], boost: [] };
  expect({ ...rule, ...toActions(toEntries(rule)) }).toEqual({
    pin: [{ spuId: 7 }, { skuId: 3 }, { tmId: 2 }],
    hide: [{ spuId: 8 }, { skuId: 4 }],
    boost: [],
    bury: [],
  });
});

it('gives a tag one action, however it is written', () => {
  const entries = setAction('hide', { tag: 'ＳＡＬＥ' })(setAction('boost', { tag: 'sale' })([]));
  expect(entries).toEqual([{ action: 'hide', target: { tag: 'ＳＡＬＥ' } }]);
});

it('moves a pin past the next product, and not past a pin with a position', () => {
  const entries = movePin({ spuId: 1 }, 1)([pinned(1), pinned(2, 5), pinned(3)]);
  expect(entries).toEqual([pinned(3), pinned(2, 5), pinned(1)]);
});

it.each([
  ['up', 2, 6, { 1: 1, 2: 3, 3: 5, 4: 8, 9: 2 }],
  ['down', 4, 3, { 1: 1, 2: 2, 3: 3, 4: 8, 9: 4 }],
])('shifts only the pins that a product passes on its way %s', (_, to, from, expected) => {
  const entries = [pinned(1, 1), pinned(2, 2), pinned(3, 4), pinned(4, 8)];
  expect(places(placeAt({ spuId: 9 }, to, from)(entries))).toEqual(expected);
});

it('never gives two pins one position', () => {
  expect(places(placeAt({ spuId: 9 }, 1, 2)([pinned(1, 1), pinned(2, 2)]))).toEqual({ 9: 1, 1: 2, 2: 3 });
});
