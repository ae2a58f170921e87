import { choicesUnder, pathTo, toBranches, withoutRepeats } from './category-tree';

const listed = (categoryId, categoryName, ...categoryChild) => ({ categoryId, categoryName, categoryChild });
const tree = toBranches([
  listed(1, '未分类', listed(1, '未分类', listed(1, '未分类'))),
  listed(
    2,
    '手机',
    listed(2, '通讯', listed(2, '手机'), listed(3, '通讯')),
    listed(3, '配件', listed(4, '配件')),
  ),
]);
const names = (categories) => categories.map(({ name }) => name);

it('offers no choice that only repeats its parent', () => {
  expect(choicesUnder(tree[0])).toEqual([]);
  expect(choicesUnder(tree[1]).map((group) => names(choicesUnder(group)))).toEqual([['手机', '通讯'], []]);
});

it('tells levels apart where their ids are equal', () => {
  expect(names(pathTo(tree, { level: 2, id: 3 }))).toEqual(['手机', '配件']);
  expect(names(pathTo(tree, { level: 3, id: 3 }))).toEqual(['手机', '通讯', '通讯']);
  expect(pathTo(tree, { level: 1, id: 3 })).toEqual([]);
});

it('drops a name from a path only when it follows itself', () => {
  expect(names(withoutRepeats(pathTo(tree, { level: 3, id: 4 })))).toEqual(['手机', '配件']);
  expect(names(withoutRepeats(pathTo(tree, { level: 3, id: 2 })))).toEqual(['手机', '通讯', '手机']);
});
