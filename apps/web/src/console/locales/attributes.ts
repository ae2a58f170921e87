export const zh = {
  title: '属性',
  purpose: '顾客用来筛选的属性，属于某个分类或全店。导入的属性属于全店。',
  scope: '所属分类',
  wholeShop: '全店通用',
  levels: {
    '0': '全店通用',
    '1': '一级分类',
    '2': '二级分类',
    '3': '三级分类',
  },
  create: '新建属性',
  createIn: '属于：{scope}',
  edit: '编辑属性',
  editNote: '改名后的属性值仍留在原来的商品上。商品在用的值不能移除。',
  view: '查看属性值',
  andMore: '{first}… 共 {total} 个',
  noValues: '还没有属性值',
  mergeValues: '合并属性值',
  mergeNote: '16G 和 16GB 这类写法，筛选时已自动算作一个值。这里的合并会修改商品本身。',
  valueNamed: '属性值“{name}”',
  deleteNote: '只能删除没有 SKU 在用的属性。它的 {count} 个属性值会一并删除。',
};

export const en: typeof zh = {
  title: 'Attributes',
  purpose:
    'What shoppers filter by, in one category or the whole shop. Imported attributes belong to the whole shop.',
  scope: 'Category',
  wholeShop: 'Whole shop',
  levels: {
    '0': 'Whole shop',
    '1': 'Level 1',
    '2': 'Level 2',
    '3': 'Level 3',
  },
  create: 'New attribute',
  createIn: 'Belongs to: {scope}',
  edit: 'Edit an attribute',
  editNote: 'A renamed value stays on its goods. One that goods have cannot be removed.',
  view: 'See values',
  andMore: '{first}… {total} in all',
  noValues: 'No values yet',
  mergeValues: 'Merge values',
  mergeNote:
    'Spellings such as 16G and 16GB are already one value to shoppers. A merge changes the goods themselves.',
  valueNamed: 'The value “{name}”',
  deleteNote: 'Only an attribute that no SKU has can be deleted. Its values ({count}) go with it.',
};
