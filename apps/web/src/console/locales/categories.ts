export const zh = {
  title: '分类',
  purpose: '分类共三级，商品属于第三级。',
  all: '全部分类',
  createTop: '新建一级分类',
  create: '新建分类',
  addChild: '添加下级',
  edit: '重命名或移动分类',
  parent: '上级分类',
  moveNote: '换一个上级分类即可移动，其下的分类和商品随之移动。',
  deleteNote: '只能删除空的分类。还有商品的分类可以合并到别的分类。',
};

export const en: typeof zh = {
  title: 'Categories',
  purpose: 'Categories have three levels, and goods belong to the third.',
  all: 'All categories',
  createTop: 'New top-level category',
  create: 'New category',
  addChild: 'Add below',
  edit: 'Rename or move a category',
  parent: 'Parent category',
  moveNote: 'Another parent moves it, with all that is in it.',
  deleteNote: 'Only an empty category can be deleted. One that has goods can be merged into another.',
};
