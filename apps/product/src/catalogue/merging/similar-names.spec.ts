import { brandKeys, categoryKeys, groupBySharedKeys } from './similar-names';

const groups = (names: string[], keysOf) =>
  groupBySharedKeys(names, (name) => keysOf(name, names.indexOf(name)));

it('groups the spellings of one brand, and no others', () => {
  const names = [
    '华为',
    '小米（进口）',
    'HUAWEI',
    '华为（HUAWEI）',
    '华为荣耀',
    '三星（进口）',
    'Apple 苹果',
    'apple',
    'H&M',
    'HM',
    '华为 (10)',
  ];

  expect(groups(names, brandKeys).map((group) => group.toSorted())).toEqual([
    ['HUAWEI', '华为', '华为 (10)', '华为（HUAWEI）'],
    ['Apple 苹果', 'apple'],
  ]);
});

it('groups categories that differ only in spaces, width or separators', () => {
  expect(
    groups(
      ['大家电', '大 家 电', 'C', 'C++', '奶粉(1段)', '奶粉(2段)', 'ＴＶ/音响', 'tv、音响'],
      categoryKeys,
    ),
  ).toEqual([
    ['大家电', '大 家 电'],
    ['ＴＶ/音响', 'tv、音响'],
  ]);
});
