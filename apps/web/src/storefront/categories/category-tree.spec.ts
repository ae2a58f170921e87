import { dedupePath, findCategoryPath, toCategoryTree, visibleChildren, withoutEmpty } from './category-tree';

const category = (categoryId, categoryName, ...categoryChild) => ({
  categoryId,
  categoryName,
  categoryChild,
});
const tree = toCategoryTree([
  category(1, '未分类', category(1, '未分类', category(1, '未分类'))),
  category(
    2,
    '手机',
    category(2, '通讯', category(2, '手机'), category(3, '通讯')),
    category(3, '配件', category(4, '配件')),
  ),
]);
const names = (categories) => categories.map(({ name }) => name);

it('hides an only child that repeats the name of its parent', () => {
  expect(visibleChildren(tree[0])).toEqual([]);
  expect(visibleChildren(tree[1]).map((group) => names(visibleChildren(group)))).toEqual([
    ['手机', '通讯'],
    [],
  ]);
});

it('distinguishes categories that have the same id on different levels', () => {
  expect(names(findCategoryPath(tree, { level: 2, id: 3 }))).toEqual(['手机', '配件']);
  expect(names(findCategoryPath(tree, { level: 3, id: 3 }))).toEqual(['手机', '通讯', '通讯']);
  expect(findCategoryPath(tree, { level: 1, id: 3 })).toEqual([]);
});

it('removes only consecutive duplicate names from a path', () => {
  expect(names(dedupePath(findCategoryPath(tree, { level: 3, id: 4 })))).toEqual(['手机', '配件']);
  expect(names(dedupePath(findCategoryPath(tree, { level: 3, id: 2 })))).toEqual(['手机', '通讯', '手机']);
});

it('leaves out empty categories, and those that have only empty ones beneath them', () => {
  const menu = withoutEmpty(tree, new Set([1, 3, 4]));

  expect(names(menu)).toEqual(['手机']);
  expect(names(menu[0].children)).toEqual(['通讯']);
  expect(names(menu[0].children[0].children)).toEqual(['手机']);
});
