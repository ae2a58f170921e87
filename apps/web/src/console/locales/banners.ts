export const zh = {
  title: '首页横幅',
  purpose: '商城首页的横幅，各链接到一个专题，到时自动出现和消失。',
  create: '新建横幅',
  edit: '编辑横幅',
  collection: '链接到的专题',
  position: '顺序',
  positionHint: '数字小的在前',
  defaults: '标题和图片留空则沿用专题的。横幅只在专题开放期间显示。',
  linksTo: '链接到“{title}”',
  neverShown: '不会显示：它的时段内专题没有开放。',
  collectionNeeded: '横幅链接到专题，请先新建一个专题。',
  deleteNote: '它的专题会保留。',
};

export const en: typeof zh = {
  title: 'Banners',
  purpose: 'The home page’s banners. Each links to a collection, and comes and goes on time.',
  create: 'New banner',
  edit: 'Edit a banner',
  collection: 'Collection',
  position: 'Order',
  positionHint: 'Lower numbers come first',
  defaults: 'With no title or picture, it uses the collection’s. It shows only while the collection is open.',
  linksTo: 'Links to “{title}”',
  neverShown: 'It never shows, because its collection is closed for its whole period.',
  collectionNeeded: 'A banner links to a collection. Create one first.',
  deleteNote: 'Its collection stays.',
};
