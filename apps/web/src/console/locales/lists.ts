export const zh = {
  filter: '筛选',
  count: '{total} 条',
  empty: '还没有内容。',
  moveUp: '上移',
  moveDown: '下移',
};

export const en: typeof zh = {
  filter: 'Filter',
  count: '{total} entry | {total} entries',
  empty: 'Nothing here yet.',
  moveUp: 'Move up',
  moveDown: 'Move down',
};
