export const zh = {
  filter: '筛选',
  count: '{total} 条',
  empty: '还没有内容。',
};

export const en: typeof zh = {
  filter: 'Filter',
  count: '{total} entry | {total} entries',
  empty: 'Nothing here yet.',
};
