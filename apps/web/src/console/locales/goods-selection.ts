export const zh = {
  source: '商品来源',
  sources: {
    picked: '逐个选择',
    search: '按搜索条件',
    sheet: '上传表格',
  },
  searchNote: '作用于顾客现在能搜到的 SKU，不含已下架或被规则隐藏的，也不含以后新增的。',
  noGoods: '没有符合条件的商品。',
  tooMany: '一次最多 100,000 个 SKU，请缩小范围。',
  rows: '{name}：{total} 行',
  line: '第 {line} 行：{reason}',
  refused: '有 {total} 行无法读取，请改正后重新选择文件。',
};

export const en: typeof zh = {
  source: 'How to choose the goods',
  sources: {
    picked: 'Pick goods',
    search: 'From a search',
    sheet: 'From a sheet',
  },
  searchNote:
    'It covers the SKUs that shoppers can find now, and not those that are off sale, hidden by a rule or added later.',
  noGoods: 'The search finds no goods.',
  tooMany: 'At most 100,000 SKUs can be changed at once. Narrow the search.',
  rows: '{name}: {total} row | {name}: {total} rows',
  line: 'Line {line}: {reason}',
  refused: 'Rows that cannot be read: {total}. Correct them, and choose the file again.',
};
