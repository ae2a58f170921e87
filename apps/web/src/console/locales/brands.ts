export const zh = {
  title: '品牌',
  purpose: '品牌的名称和标志，显示在搜索的筛选项里。',
  all: '全部品牌',
  keyword: '品牌名称',
  create: '新建品牌',
  edit: '编辑品牌',
  logo: '标志',
  deleteNote: '只能删除没有商品的品牌。还有商品的品牌可以合并到别的品牌。',
  noMatch: '没有符合条件的品牌。',
  none: '还没有品牌。',
};

export const en: typeof zh = {
  title: 'Brands',
  purpose: 'The names and logos that shoppers filter by.',
  all: 'All brands',
  keyword: 'Brand name',
  create: 'New brand',
  edit: 'Edit a brand',
  logo: 'Logo',
  deleteNote: 'Only a brand with no goods can be deleted. One that has goods can be merged into another.',
  noMatch: 'No brands match.',
  none: 'There are no brands yet.',
};
